import { offered } from '@inspector/protocol/offers';
import type { Handshake } from '@inspector/protocol/status';
import { finding } from '@inspector/checks/findings/finding';
import type { Connection } from '../connection.ts';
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
      if (withheld.length > 0) {
        const where = 'notifications/subscriptions/acknowledged params.notifications';
        const message = `The server declares listChanged, but left ${withheld.join(' and ')} out of its acknowledgement.`;
        trace.addFinding(finding('list-changes-withheld', where, message), seq);
      }
      if (withheld.length === wanted.length)
        listen.close('The server acknowledged none of the notifications.');
      else if (isAgain) onGap();
    },
    notified: () => {},
    ended: (reason, seq, isFinal) => {
      if (!isFinal || trace.ledger.rowOf(seq)?.outcome === 'cancelled') return;
      const message = `Changes to the lists will be missed until you restart the connection. ${reason}`;
      trace.addFinding(finding('list-changes-ended', 'subscriptions/listen', message), seq);
    },
  });
  return listen;
}
