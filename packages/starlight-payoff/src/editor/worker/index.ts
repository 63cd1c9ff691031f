import type { Reply, Request } from '../jobs.ts';
import { Session } from './session.ts';

let session: Session;
const reply = (message: Reply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  if ('setup' in data) {
    session = new Session(data.setup);
    reply('ready');
    return;
  }
  session[data.name](data.input as never).then(
    (output) => reply({ output }),
    (error: Error) => reply({ failure: error.message }),
  );
});
