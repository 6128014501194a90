import { createHash } from 'node:crypto';
import pg from 'pg';

/** The address of the throw-away cluster, under `npm run test:postgres`. */
export const CLUSTER = process.env.KANLY_TEST_CLUSTER;
const DUPLICATE_DATABASE = '42P04';

/** Takes `?` for a value, as SQLite does. */
export async function query(url, text, ...values) {
  const client = new pg.Client(url);
  await client.connect();
  let count = 0;
  try {
    return (
      await client.query(
        text.replaceAll('?', () => `$${++count}`),
        values,
      )
    ).rows;
  } finally {
    await client.end();
  }
}

/** The database that stands in for a data folder. */
export async function databaseFor(folder, cluster = CLUSTER) {
  const name = `kanly_${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  await query(cluster, `create database ${name}`).catch((error) => {
    if (error.code !== DUPLICATE_DATABASE) throw error;
  });
  return Object.assign(new URL(cluster), { pathname: name }).href;
}
