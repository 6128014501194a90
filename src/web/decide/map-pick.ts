import { create } from 'zustand';
import type { PlaceId } from '../../rules/reference';

export interface MapPick {
  legal: ReadonlySet<PlaceId>;
  selected: PlaceId[];
  route?: PlaceId[];
  onPlace(place: PlaceId): void;
}

/** What the open form wants from the map. The form sets it, and the table hands it to the Board. */
export const useMapPick = create<{ pick: MapPick | null }>(() => ({ pick: null }));
