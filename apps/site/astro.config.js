import starlight from '@astrojs/starlight';
import starlightPayoff from '@payoffwiki/starlight-payoff';
import { defineConfig } from 'astro/config';

const { GITHUB_REPOSITORY, PORT } = process.env;

export default defineConfig({
  server: { host: '127.0.0.1', port: Number(PORT || 4321) },
  devToolbar: { enabled: false },
  integrations: [
    starlight({
      title: 'Payoff Wiki',
      logo: { src: './public/favicon.svg' },
      customCss: ['./src/theme.css'],
      expressiveCode: { defaultProps: { wrap: true } },
      locales: {
        en: { label: 'English' },
        es: { label: 'Español' },
        zh: { label: '简体中文', lang: 'zh-CN' },
      },
      defaultLocale: 'en',
      plugins: [
        starlightPayoff({
          content: '../../content',
          editor: true,
          editUrl: GITHUB_REPOSITORY && `https://github.com/${GITHUB_REPOSITORY}/edit/main/content`,
          sidebarGroups: [
            {
              articles: [
                'payoff-matrices',
                'dominance',
                'saddle-points',
                'zero-sum-games',
                'graphical-method',
                'linear-programming',
                'special-games',
              ],
              label: 'Pure conflict',
              translations: { es: 'Conflicto puro', zh: '纯粹的对抗' },
            },
            {
              articles: [
                'nash-equilibrium',
                'correlated-equilibrium',
                'many-players',
                'penalty-kicks',
              ],
              label: 'Mixed motives',
              translations: { es: 'Intereses mezclados', zh: '利益交织' },
            },
            {
              articles: ['changing-the-payoffs', 'evolution', 'repeated-games'],
              label: 'Change and time',
              translations: { es: 'Cambio y tiempo', zh: '变化与时间' },
            },
            {
              articles: ['game-trees', 'hidden-information'],
              label: 'Taking turns',
              translations: { es: 'Por turnos', zh: '轮流行动' },
            },
          ],
        }),
      ],
    }),
  ],
});
