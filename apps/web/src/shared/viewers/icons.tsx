import { isRecord } from '@inspector/json/text';
import { Image as ImageIcon, ImageOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../ui/button.tsx';
import { visibleLine } from '../ui/visible.ts';

const MAX_ICONS = 8;
const GROUNDS = new Map<unknown, string>([
  ['light', 'scheme-light bg-[#fff]'],
  ['dark', 'scheme-dark bg-[#141518]'],
]);

function Icon({ src, theme, sizes }: Record<string, unknown> & { src: string }): ReactNode {
  const isInline = /^data:image\//i.test(src);
  const [state, setState] = useState<'held' | 'shown' | 'broken'>(isInline ? 'shown' : 'held');
  const facts = [src.slice(0, isInline ? src.search(/[;,]/) : 200), sizes, theme].flat();
  const name = visibleLine(
    facts
      .filter((fact) => typeof fact === 'string')
      .join(' · ')
      .slice(0, 300),
  );
  const isAllowed = isInline || /^https:\/\//i.test(src);
  if (!isAllowed || state === 'broken') {
    const label = `Icon ${name} ${isAllowed ? 'cannot be shown' : 'is not shown: hosts accept only https: and data: images'}`;
    return (
      <span role="img" aria-label={label} title={label} className="text-warn">
        <ImageOff aria-hidden size={16} />
      </span>
    );
  }
  if (state === 'held')
    return <IconButton label={`Load the icon ${name}`} icon={ImageIcon} onClick={() => setState('shown')} />;
  return (
    <img
      src={src}
      alt={`Icon ${name}`}
      title={name}
      referrerPolicy="no-referrer"
      className={`size-5 rounded-sm object-contain ${GROUNDS.get(theme) ?? ''}`}
      onError={() => setState('broken')}
    />
  );
}

/** The `icons` of a server or an item, each on the ground that it is meant for. A remote one loads only on a click. */
export function Icons({ icons }: { icons: unknown }): ReactNode {
  const listed: unknown[] = Array.isArray(icons) ? icons.slice(0, MAX_ICONS) : [];
  return listed
    .filter(isRecord)
    .map(({ src, theme, sizes }, index) =>
      typeof src === 'string' ? <Icon key={`${index} ${src}`} src={src} theme={theme} sizes={sizes} /> : null,
    );
}
