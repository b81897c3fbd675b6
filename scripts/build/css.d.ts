// Stylesheets that a script adopts import as text; see bundle.js.
declare module "*.css" {
  const text: string;
  export default text;
}
