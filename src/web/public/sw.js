// Shows Web Push notices, and a page of its own when the server is out of reach. It caches nothing, so nothing is stale.
self.addEventListener('install', () => self.skipWaiting());

const OFFLINE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#14100f">
<link rel="icon" href="data:,">
<title>Offline · Kanly</title>
<style>
  body { display: grid; place-content: center; min-height: 100dvh; margin: 0; background: #14100f; color: #f4ead8; }
  main { max-width: 24rem; padding: 24px; font: 1rem/1.4 system-ui, sans-serif; text-align: center; }
  h1 { font: 400 1.8rem Georgia, serif; }
  button { min-height: 44px; padding: 0 24px; border: 0; border-radius: 10px; background: #8fe0e6; color: #0a2226; font: inherit; font-weight: 700; }
</style>
<main>
  <svg viewBox="0 0 120 60" width="180" aria-hidden="true">
    <circle cx="82" cy="14" r="11" fill="#fbf1dc"/><circle cx="34" cy="14" r="5" fill="#8fe0e6"/>
    <path d="M0 60Q36 54 54 30Q78 56 120 60Z" fill="#d9bd8c"/><path d="M0 60Q36 54 54 30Q48 46 60 60Z" fill="#7a5068"/>
  </svg>
  <h1>Kanly is out of reach</h1>
  <p>This device is offline, or the server is away. Every move that you made is saved on the server.</p>
  <button onclick="location.reload()">Try again</button>
</main>
<script>ononline = () => location.reload();</script>
</html>`;

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate' || new URL(request.url).pathname.startsWith('/api/')) return;
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  event.respondWith(fetch(request).catch(() => new Response(OFFLINE, { headers })));
});

self.addEventListener('push', (event) => {
  const { code, title, body } = event.data.json();
  // A room's newer notice replaces its last one.
  event.waitUntil(
    self.registration.showNotification(title, { body, tag: code, renotify: true, icon: '/icon-192.png' }),
  );
});

async function openRoom(code) {
  const path = `/r/${code}`;
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});
