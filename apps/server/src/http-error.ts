import { InspectorError } from '@inspector/errors/error';

/** A request that is turned down before any operation. Fastify answers with its `statusCode`. */
export class HttpError extends InspectorError {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}
