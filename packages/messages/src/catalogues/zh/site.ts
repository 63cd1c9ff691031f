import type { Translated } from '../../template.ts';
import type { site as english } from '../en/site.ts';

export const site: Translated<typeof english> = {
  'site.checked': '已检查：{articles} 篇文章，{games} 个博弈，{claims} 条断言。',
  'site.moreWarnings': '`payoff check` 会列出全部 {count} 条警告。',
  'site.error': '{place}: 错误 {rule}',
  'site.warning': '{place}: 警告 {rule}',
  'site.notBuilt': '内容中有 {count} 个错误（见上文），因此没有生成网站。',
  'site.published': '网站已生成在 {folder}',
  'site.frontMatter':
    'Starlight 无法使用这段 front matter。它的设置项见 {address}。Astro 的提示：{cause}',
  'site.contentHint':
    'CONTENT_DIR 或 `content` 选项应指向 `content` 这样的文件夹，其中有 `en/article.md`。',
  'site.basePath': '基础路径是“{text}”。请使用不含空格的 ASCII 路径，例如 /games。',
  'site.siteUrl': 'SITE_URL 是“{text}”。请给出完整的网址，例如 https://example.org。',
  'site.noSiteUrl':
    '网站按路径 {base} 生成，但没有设置 SITE_URL，所以规范链接和站点地图都指向 {address}。发布之前，请把 SITE_URL 或 astro.config.js 中的 `site` 设为网站的网址，例如 https://example.org。',
  'site.sideBySide': "选项 sideBySide 的值是 {text}。请填写 'all'、'source' 或 false。",
  'site.processor':
    '您的 Markdown 处理器 {name} 已被 unified() 取代，它的插件和选项不会生效。文章是作为 remark 语法树来检查和绘制的，而 Astro 的整个项目只能有一个处理器。请把 markdown.processor 设为 @astrojs/markdown-remark 的 unified()，并给它传入 remark 和 rehype 插件。',
  'site.editUrl': '编辑地址是“{text}”。请给出完整的网址，例如 https://example.org。',
  'site.rootLocale': '每种语言都有自己的文件夹，所以不能用 `root`。请写出语言代码，例如 `en`。',
  'site.trailingSlash':
    '维基的网址以斜杠结尾。请从 Astro 配置中删除 `build.format` 和 `trailingSlash`。',
  'site.noLoader':
    '没有加载任何文章。请在 `src/content.config.ts` 中为 `docs` 集合设置 `loader: payoffLoader()`。',
  'site.noPlugin': 'payoffLoader() 要求 Starlight 的插件中有 starlightPayoff()。请添加它。',
  'site.encodingGuessed':
    '这个文件不是 Unicode 编码，已按 {encoding} 读取。如果文字显示不对，请将它另存为 UTF-8 后重新打开。',
  'site.encodingBadBytes':
    '这个文件中有些字节不是 {encoding} 编码，已读作“�”。请将文件另存为 UTF-8 后重新打开。',
  'site.noEditor':
    '指向“{url}”的链接通向编辑器，但编辑器没有开启。请在 `astro.config.js` 中为 starlightPayoff() 设置 `editor: true`，或删除这个链接。',
  'site.notDrawn': '无法生成页面：{cause}',
};
