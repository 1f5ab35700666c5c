declare module "virtual:courts" {
  const pictures: Record<string, string | undefined>;
  export default pictures;
}

declare module "virtual:languages" {
  /** By language code, the address of its messages. */
  const addresses: Record<string, string>;
  export default addresses;
}
