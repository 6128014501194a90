import type { CommandBody, CommandName } from '../../protocol';
import { type Request, useRequest } from '../net/use-request';
import { useRoom } from './context';

export interface Acting extends Request {
  /** `then` runs once the server has carried it out. */
  act<Name extends CommandName>(name: Name, body: CommandBody<Name>, then?: () => void): void;
}

export function useAct(): Acting {
  const { command } = useRoom();
  const request = useRequest();
  return { ...request, act: (name, body, then) => request.run(() => command(name, body).then(then)) };
}
