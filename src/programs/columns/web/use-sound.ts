import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Saved } from '../../../browser/state/saved.ts';
import { Sound } from './sound.ts';

const preferences = new Saved('columns/sound', v.object({ muted: v.boolean() }), () => ({
  muted: false,
}));

/** The game's sound, and the player's choice to mute it. */
export function useSound(): { sound: Sound; muted: boolean; toggleSound: () => void } {
  const [sound] = useState(() => new Sound());
  sound.muted = preferences.value.muted;
  useLayoutEffect(() => () => sound.close(), []);

  const toggleSound = (): void => preferences.update(({ muted }) => ({ muted: !muted }));
  return { sound, muted: sound.muted, toggleSound };
}
