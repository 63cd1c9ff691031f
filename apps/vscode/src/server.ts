import { serve } from '@payoffwiki/language-server';

serve({ worker: new URL('server-thread.js', import.meta.url) });
