import type { Prompt } from '../engine';
import type { Edit } from '../protocol';
import type { View } from '../rules';

function hasKind(actions: readonly Prompt[], kind: string): boolean {
  return actions.some((action) => action.kind === kind);
}

/**
 * The free actions that one connection has been sent and that are off offer now. Most go at every pause and come back
 * much as they were, and the form for a deal is half of a view, so the client keeps them in its snapshot's `aside`.
 */
export class Aside {
  /** By their paths. */
  private readonly kept = new Map<string, Prompt>();

  /** The edits that give each view the kinds of free action that it has in `to`, and the views that they lead to. */
  lineUp(from: readonly View[], to: readonly View[]): { edits: Edit[]; views: View[] } {
    const edits: Edit[] = [];
    const views = from.map((view, at) => {
      const wanted = to[at]?.actions ?? view.actions;
      return wanted === view.actions ? view : { ...view, actions: this.exchange(at, view.actions, wanted, edits) };
    });
    return { edits, views };
  }

  private exchange(view: number, had: readonly Prompt[], wanted: readonly Prompt[], edits: Edit[]): Prompt[] {
    const actions: Prompt[] = [];
    const offered = (at: number): string => `/views/${view}/actions/${at}`;
    const aside = (kind: string): string => `/aside/${view}-${kind}`;
    for (const action of had) {
      if (hasKind(wanted, action.kind)) actions.push(action);
      else {
        this.kept.set(aside(action.kind), action);
        edits.push(['>', aside(action.kind), offered(actions.length)]);
      }
    }
    wanted.forEach((action, place) => {
      if (hasKind(actions, action.kind)) return;
      const [at, path] = [Math.min(place, actions.length), aside(action.kind)];
      const kept = this.kept.get(path);
      this.kept.delete(path);
      actions.splice(at, 0, kept ?? action);
      edits.push(kept ? ['>', offered(at), path] : ['+', offered(at), action]);
    });
    return actions;
  }
}
