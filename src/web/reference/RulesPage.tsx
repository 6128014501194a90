import { type ReactElement, useCallback, useMemo } from 'react';
import { useSearch } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useTitle } from '../home/use-title';
import { RULE_ID } from '../text/rulebook';
import { FIRST_PLACE } from './reading';
import { Reference } from './Reference';
import { scopeIn, scopeQuery } from './scope';
import { Shell } from './Shell';

export function RulesPage({ typed = FIRST_PLACE }: { typed?: string }): ReactElement {
  const query = useSearch();
  const scope = useMemo(() => scopeIn(query), [query]);
  const go = useCallback((next: string) => navigate(`/rules/${next}${scopeQuery(scope)}`), [scope]);
  const isRule = RULE_ID.test(typed.toUpperCase());
  const place = isRule ? typed.toUpperCase() : typed.toLowerCase();
  useTitle(isRule ? `Rule ${place}` : 'Reference');
  return (
    <Shell title="Reference" other={{ href: '/battle', label: 'Calculator' }} scope={scope} fills>
      <Reference scope={scope} place={place} onPlace={go} />
    </Shell>
  );
}
