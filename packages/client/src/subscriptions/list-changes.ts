import { offered } from '@inspector/protocol/offers';
import type { Handshake } from '@inspector/protocol/status';
import type { Connection } from '../connection.ts';
import { listChangesEnded, listChangesWithheld } from '@inspector/transport/notices';
import { Listen } from './listen.ts';

const CAPABILITIES = ['tools', 'resources', 'prompts'];

/** A server of the modern era tells of changed lists only where it is asked to. `onGap`: some may have been missed. */
export function listenForListChanges(
  connection: Connection,
  handshake: Handshake,
  onGap: () => void,
): Listen | undefined {
  const wanted = CAPABILITIES.filter((name) => offered(handshake, name)?.listChanged).map(
    (name) => `${name}ListChanged`,
  );
  if (handshake.era !== 'modern' || wanted.length === 0) return undefined;
  const { trace } = connection;
  const listen: Listen = new Listen(connection, Object.fromEntries(wanted.map((key) => [key, true])), {
    acknowledged: (agreed, seq, isAgain) => {
      const withheld = wanted.filter((key) => agreed[key] !== true);
      if (withheld.length > 0) trace.addFinding(listChangesWithheld(withheld), seq);
      if (withheld.length === wanted.length) listen.close('The server agreed to none of it.');
      else if (isAgain) onGap();
    },
    notified: () => {},
    ended: (reason, seq, isFinal) => {
      if (isFinal && trace.ledger.rowOf(seq)?.outcome !== 'cancelled')
        trace.addFinding(listChangesEnded(reason), seq);
    },
  });
  return listen;
}
