import { writingOf } from '@payoffwiki/messages';

/** Each of Starlight's strings in Simplified and in Traditional Chinese. Model-translated. */
type Words = Readonly<Record<string, readonly [simplified: string, traditional: string]>>;

/** What Starlight itself leaves in English. */
const LEFT_OUT: Words = {
  'heading.anchorLabel': ['“{{title}}”一节', '「{{title}}」一節'],
  'pagefind.clear_search': ['清除', '清除'],
  'pagefind.load_more': ['加载更多结果', '載入更多結果'],
  'pagefind.search_label': ['站内搜索', '站內搜尋'],
  'pagefind.filters_label': ['筛选', '篩選'],
  'pagefind.zero_results': ['没有找到“[SEARCH_TERM]”', '找不到「[SEARCH_TERM]」'],
  'pagefind.many_results': [
    '“[SEARCH_TERM]”有 [COUNT] 条结果',
    '「[SEARCH_TERM]」有 [COUNT] 項結果',
  ],
  'pagefind.one_result': ['“[SEARCH_TERM]”有 [COUNT] 条结果', '「[SEARCH_TERM]」有 [COUNT] 項結果'],
  'pagefind.alt_search': [
    '没有找到“[SEARCH_TERM]”，以下是“[DIFFERENT_TERM]”的结果',
    '找不到「[SEARCH_TERM]」，以下是「[DIFFERENT_TERM]」的結果',
  ],
  'pagefind.search_suggestion': [
    '没有找到“[SEARCH_TERM]”。可以试试：',
    '找不到「[SEARCH_TERM]」。可以試試：',
  ],
  'pagefind.searching': ['正在搜索“[SEARCH_TERM]”……', '正在搜尋「[SEARCH_TERM]」……'],
};

/** Starlight has these for two tags only. It gives `zh-HK` Simplified words, and `zh-Hant` English. */
const KNOWN_TAGS = ['zh-CN', 'zh-TW'];
const THE_REST: Words = {
  'skipLink.label': ['跳到正文', '跳到正文'],
  'search.label': ['搜索', '搜尋'],
  'search.cancelLabel': ['取消', '取消'],
  'search.devWarning': ['只有构建好的网站才能搜索。', '只有建置好的網站才能搜尋。'],
  'themeSelect.accessibleLabel': ['选择主题', '選擇主題'],
  'themeSelect.dark': ['深色', '深色'],
  'themeSelect.light': ['浅色', '淺色'],
  'themeSelect.auto': ['自动', '自動'],
  'languageSelect.accessibleLabel': ['选择语言', '選擇語言'],
  'menuButton.accessibleLabel': ['菜单', '選單'],
  'sidebarNav.accessibleLabel': ['主导航', '主導覽'],
  'tableOfContents.onThisPage': ['本页内容', '本頁內容'],
  'tableOfContents.overview': ['概述', '概述'],
  'i18n.untranslatedContent': ['本页还没有这种语言的译文。', '本頁還沒有這種語言的譯文。'],
  'page.editLink': ['编辑本页', '編輯本頁'],
  'page.lastUpdated': ['最后更新：', '最後更新：'],
  'page.previousLink': ['上一页', '上一頁'],
  'page.nextLink': ['下一页', '下一頁'],
  'page.draft': ['这是草稿，不会发布。', '這是草稿，不會發佈。'],
  '404.text': ['找不到此页。请检查网址，或使用搜索。', '找不到此頁。請檢查網址，或使用搜尋。'],
  'aside.note': ['注意', '注意'],
  'aside.tip': ['提示', '提示'],
  'aside.caution': ['警告', '警告'],
  'aside.danger': ['危险', '危險'],
};

/** Starlight asks for these before it tells a plugin which languages the site has. */
const CHINESE_TAGS = ['zh', 'zh-Hans', 'zh-Hant'].flatMap((start) =>
  ['', '-CN', '-SG', '-MY', '-TW', '-HK', '-MO'].map((region) => start + region),
);

function wordsFor(tag: string): Record<string, string> {
  const script = writingOf(tag) === 'zh-Hans' ? 0 : 1;
  const words = KNOWN_TAGS.includes(tag) ? LEFT_OUT : { ...LEFT_OUT, ...THE_REST };
  return Object.fromEntries(Object.entries(words).map(([key, both]) => [key, both[script]]));
}

/** What Starlight lacks, by language tag. */
export const STARLIGHT_WORDS: Record<string, Record<string, string>> = Object.fromEntries(
  CHINESE_TAGS.map((tag) => [tag, wordsFor(tag)]),
);
