declare module "virtual:courts" {
  const pictures: Record<string, string | undefined>;
  export default pictures;
}
