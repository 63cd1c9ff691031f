export const site = {
  'site.checked': 'Checked: articles {articles}, games {games}, claims {claims}.',
  'site.moreWarnings': {
    one: '`payoff check` lists the warning.',
    other: '`payoff check` lists all {count} warnings.',
  },
  'site.error': '{place}: error {rule}',
  'site.warning': '{place}: warning {rule}',
  'site.notBuilt': {
    one: 'The content has 1 error, listed above, so the site was not built.',
    other: 'The content has {count} errors, listed above, so the site was not built.',
  },
  'site.published': 'The site is in {folder}',
  'site.frontMatter':
    'Starlight cannot use this front matter. Its settings are listed at {address}. Astro says: {cause}',
  'site.contentHint':
    'CONTENT_DIR or the `content` option names a folder such as `content`, which holds `en/article.md`.',
  'site.basePath':
    'The base path is "{text}". Give a path in ASCII with no spaces, such as /games.',
  'site.siteUrl': 'SITE_URL is "{text}". Give a whole address, such as https://example.org.',
  'site.noSiteUrl':
    'The site is built for the path {base}, but SITE_URL is not set, so its canonical links and sitemap lead to {address}. Before you publish it, set SITE_URL, or `site` in astro.config.js, to an address such as https://example.org.',
  'site.sideBySide': "The option sideBySide is {text}. Give 'all', 'source' or false.",
  'site.processor':
    'Your Markdown processor, {name}, is replaced by unified(), and its plugins and options are not used. Articles are checked and drawn as remark trees, and Astro has one processor for the whole project. Set markdown.processor to unified() from @astrojs/markdown-remark, and give it remark and rehype plugins.',
  'site.editUrl':
    'The edit address is "{text}". Give a whole address, such as https://example.org.',
  'site.rootLocale': 'Each language has its own folder, so none is `root`. Name it, as in `en`.',
  'site.trailingSlash':
    "A wiki's addresses end in a slash. Take `build.format` and `trailingSlash` out of the Astro configuration.",
  'site.noLoader':
    'No articles were loaded. In `src/content.config.ts`, give the `docs` collection `loader: payoffLoader()`.',
  'site.noPlugin': "payoffLoader() needs starlightPayoff() among Starlight's plugins. Add it.",
  'site.encodingGuessed':
    'This file is not Unicode, so it was read as {encoding}. If its letters look wrong, save it as UTF-8 and open it again.',
  'site.encodingBadBytes':
    'Some bytes of this file are not {encoding}, and were read as "�". Save the file as UTF-8 and open it again.',
  'site.noEditor':
    'The link to "{url}" leads to the editor, which is off. Give starlightPayoff() the option `editor: true` in `astro.config.js`, or remove the link.',
  'site.notDrawn': 'The pages could not be drawn: {cause}',
} as const;
