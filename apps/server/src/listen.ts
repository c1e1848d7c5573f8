import { InspectorError } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import type { FastifyInstance } from 'fastify';

interface PortSetting {
  usual: number;
  /** How the user chooses another. */
  setting: string;
}

/** Resolves with the port. A busy usual port gives way to a free one, and a busy chosen one is an error. */
export async function listen(
  app: FastifyInstance,
  host: string,
  chosen: number | undefined,
  { usual, setting }: PortSetting,
): Promise<number> {
  try {
    await app.listen({ host, port: chosen ?? usual });
  } catch (error) {
    // Windows answers EACCES for the ranges that Hyper-V reserves.
    if (!isRecord(error) || (error.code !== 'EADDRINUSE' && error.code !== 'EACCES')) throw error;
    if (chosen === undefined) return listen(app, host, 0, { usual, setting });
    const why = error.code === 'EACCES' ? 'may not be used' : 'is already in use';
    throw new InspectorError(`Port ${chosen} ${why}. Choose another with ${setting}.`, { cause: error });
  }
  return app.addresses().flatMap((address) => (typeof address === 'string' ? [] : address.port))[0] ?? usual;
}
