import Database from "better-sqlite3";

export const ORDERS_BY_REGION =
  "select region, count(*) orders, sum(total) total from orders group by region";

const COUNT_TO = "with recursive n(i) as (select 1 union all select i + 1 from n limit ?)";

export const ADD_ORDERS = `${COUNT_TO} insert into orders (customer, region, total, note)
  select 'customer ' || (i * 7919 % 5003), i % 12, (i * 31 % 10000) / 100.0, 'Order number ' || i from n`;

export function writeOrdersDatabase(path: string, rows: number): void {
  const database = new Database(path);
  database.exec(
    "create table orders (id integer primary key, customer text, region integer, total real, note text)",
  );
  database.prepare(ADD_ORDERS).run(rows);
  database.close();
}
