declare module '*.astro' {
  const component: import('astro/runtime/server/index.js').AstroComponentFactory;
  export default component;
}

declare module 'virtual:starlight/pagefind-config' {
  export const pagefindUserConfig: { ranking?: object };
}

declare module '*.css?inline' {
  const css: string;
  export default css;
}
