import '@payoffwiki/language-server/worker';
