/** The passwords that manuals give to a job's throw-away services. They are also words of the project's own text. */
const STOCK_PASSWORDS = new Set([
  'admin',
  'cassandra',
  'changeme',
  'clickhouse',
  'guest',
  'mariadb',
  'minioadmin',
  'mongo',
  'mysql',
  'password',
  'postgres',
  'postgresql',
  'rabbitmq',
  'redis',
  'root',
  'test',
]);

export function isStockPassword(text: string): boolean {
  return STOCK_PASSWORDS.has(text);
}
