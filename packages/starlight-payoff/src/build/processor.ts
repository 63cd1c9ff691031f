import { isUnifiedProcessor, unified } from '@astrojs/markdown-remark';
import type { AstroConfig, AstroIntegrationLogger } from 'astro';
import { say } from './say.ts';

type Processor = AstroConfig['markdown']['processor'];

/**
 * Starlight adds asides, heading links and code frames to whichever processor it finds just after
 * its plugins have run, which is too early for an integration to replace Astro's default.
 */
export function useUnified({ markdown }: AstroConfig, logger: AstroIntegrationLogger): void {
  const { processor } = markdown;
  const { name } = processor;
  const isChosen = !isAstroDefault(processor);
  if (isUnifiedProcessor(processor)) return;
  if (isChosen) logger.warn(say({ key: 'site.processor', values: { name } }));
  markdown.processor = unified();
}

/** Sätteri with no plugins and no features, so that nothing of the user's is lost with it. */
function isAstroDefault({ name, options }: Processor): boolean {
  return (
    name === 'satteri' &&
    Object.values(options).every((value: object) => Object.keys(value).length === 0)
  );
}
