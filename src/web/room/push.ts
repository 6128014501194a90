import { PushKey, PushSubscription } from '../../protocol';
import { get } from '../net/http';

const BLOCKED = 'This browser blocks notifications from this site. Allow them in its settings, then try again.';

/** Why this browser cannot be sent Web Push, or null if it can. */
export function pushObstacle(): string | null {
  if (!window.isSecureContext)
    return 'Browsers allow notifications only over HTTPS, and this page came over plain HTTP. Discord works either way.';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'This browser has no Web Push. On an iPhone or iPad, add Kanly to the Home Screen, and bring your seat there with the key for another device.';
  return Notification.permission === 'denied' ? BLOCKED : null;
}

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
}

/** All of a browser's rooms share its one subscription, so turning one room off leaves it in place. */
export async function subscribe(): Promise<PushSubscription> {
  // First, since Safari asks only in direct answer to a tap.
  const permission = await Notification.requestPermission();
  if (permission !== 'granted') throw new Error(permission === 'denied' ? BLOCKED : 'Notifications were not allowed.');
  const applicationServerKey = bytesOf((await get('/api/push-key', PushKey)).key);
  try {
    await navigator.serviceWorker.register('/sw.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    const earlier = await pushManager.getSubscription();
    // A server with a new data folder has a new key.
    if (earlier && new Uint8Array(earlier.options.applicationServerKey ?? []).join() !== applicationServerKey.join())
      await earlier.unsubscribe();
    const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
    return PushSubscription.parse(subscription.toJSON());
  } catch (cause) {
    throw new Error('This browser could not set up Web Push. It may be switched off, as in a private window.', {
      cause,
    });
  }
}
