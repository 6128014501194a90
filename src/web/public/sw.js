// Shows Web Push notices. It caches nothing and handles no request.
self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { code, title, body } = event.data.json();
  // A room's newer notice replaces its last one.
  event.waitUntil(self.registration.showNotification(title, { body, tag: code, renotify: true, icon: '/favicon.svg' }));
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
