import { Subscribable } from '@inspector/events/subscribable';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { log, structuredResult, textResult } from './content.ts';
import { teaId, teaOf } from './menu.ts';

const FIRST_ID = 1001;

const requestSchema = z.object({
  customer: z.string().min(1).describe('Whom the order is for'),
  items: z
    .array(z.object({ tea: teaId, tins: z.int().min(1).max(10).default(1) }))
    .min(1)
    .describe('What to order'),
  delivery: z
    .discriminatedUnion('method', [
      z.object({ method: z.literal('pickup'), date: z.iso.date().optional() }),
      z.object({
        method: z.literal('post'),
        postal_code: z
          .string()
          .regex(/^\d{3}-\d{4}$/)
          .meta({ examples: ['611-0021'] }),
        address: z.string().meta({ examples: ['京都府宇治市宇治'] }),
      }),
    ])
    .describe('How it reaches the customer'),
  gift_wrap: z.boolean().optional().describe('Wrap the tins in washi paper'),
  note: z.string().nullable().optional().describe('A message for the card'),
});
const orderSchema = z.object({ order_id: z.int(), total_yen: z.number(), ...requestSchema.shape });

type OrderRequest = z.infer<typeof requestSchema>;
type Order = z.infer<typeof orderSchema>;

/** What these methods throw reaches the client as a tool error. */
export class Orders extends Subscribable {
  readonly #open = new Map<number, Order>();
  #nextId = FIRST_ID;

  constructor() {
    super();
    this.place({
      customer: '山田 花子',
      items: [{ tea: 'hojicha', tins: 2 }],
      delivery: { method: 'pickup' },
    });
  }

  list(): Order[] {
    return [...this.#open.values()];
  }

  place(request: OrderRequest): Order {
    const soldOut = request.items.map(({ tea }) => teaOf(tea)).find((tea) => !tea.in_stock);
    if (soldOut) throw new Error(`Sorry, ${soldOut.id} is sold out. ${soldOut.name}は売り切れです。`);
    const total = request.items.reduce((sum, { tea, tins }) => sum + teaOf(tea).price_yen * tins, 0);
    const order = { order_id: this.#nextId++, total_yen: total, ...request };
    this.#open.set(order.order_id, order);
    this.notify();
    return order;
  }

  cancel(id: number): void {
    if (this.#open.delete(id)) return this.notify();
    throw new Error(`There is no order ${id}. Open orders: ${[...this.#open.keys()].join(', ') || 'none'}.`);
  }
}

export function registerOrderTools(server: McpServer, orders: Orders): void {
  server.registerTool(
    'place_order',
    {
      title: 'Place an order',
      description: 'Order tins of tea. Gyokuro is sold out, so ordering it gives a tool error.',
      inputSchema: requestSchema,
      outputSchema: orderSchema,
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    async (request) => {
      const order = orders.place(request);
      const { order_id, total_yen } = order;
      log(`Order ${order_id} placed: ¥${total_yen}`);
      await server.sendLoggingMessage(
        { level: 'info', logger: 'orders', data: { order_id, total_yen } },
        server.server.transport?.sessionId,
      );
      return structuredResult(order);
    },
  );

  server.registerTool(
    'cancel_order',
    {
      title: 'Cancel an order',
      description: `Delete an order for good. Order ${FIRST_ID} is there from the start.`,
      inputSchema: { order_id: z.int().meta({ description: 'From place_order', examples: [FIRST_ID] }) },
      annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
    },
    ({ order_id }) => {
      orders.cancel(order_id);
      log(`Order ${order_id} cancelled`);
      return textResult(`Order ${order_id} is cancelled. ご注文を取り消しました。`);
    },
  );
}
