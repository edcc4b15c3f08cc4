declare module '*?page-script' {
  const url: string;
  export default url;
}
