export function python(...options: string[]): string;
