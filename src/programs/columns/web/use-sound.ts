import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Store } from '../../../browser/state/storage.ts';
import { Sound } from './sound.ts';

const preferences = new Store(
  'columns/sound',
  v.object({ version: v.literal(1), muted: v.boolean() }),
);

/** The game's sound, and the player's choice to mute it. */
export function useSound(): { sound: Sound; muted: boolean; toggleSound: () => void } {
  const [muted, setMuted] = useState(() => preferences.load().value?.muted ?? false);
  const [sound] = useState(() => new Sound());
  sound.muted = muted;
  useLayoutEffect(() => () => sound.close(), []);

  function toggleSound(): void {
    setMuted(!muted);
    preferences.save({ version: 1, muted: !muted });
  }
  return { sound, muted, toggleSound };
}
