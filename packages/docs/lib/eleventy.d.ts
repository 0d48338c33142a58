// Eleventy ships no types. These are the parts that the site uses.
declare module "@11ty/eleventy" {
  export interface BuildResult {
    readonly directories: { readonly output: string };
    readonly results: readonly { readonly url: string; readonly content: string }[];
  }

  export interface UserConfig {
    addPlugin(plugin: unknown, options: object): void;
    setLibrary(extension: string, library: object): void;
    setServerOptions(options: object): void;
    addWatchTarget(path: string): void;
    addPassthroughCopy(targetsBySource: Record<string, string>): void;
    addGlobalData(name: string, data: unknown): void;
    addTemplate(path: string, content: string, data: object): void;
    addFilter(name: string, filter: (text: string) => string): void;
    on(event: "eleventy.after", listener: (result: BuildResult) => Promise<void>): void;
  }
}

declare module "@11ty/eleventy-plugin-syntaxhighlight" {
  const plugin: unknown;
  export default plugin;
}
