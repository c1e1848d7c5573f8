import { Paperclip } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { showError } from '../ui/toast.tsx';
import { FormButton } from './form-button.tsx';

const MAX_FILE_MIB = 32;

type Encoding = 'base64' | 'base64url' | 'data-url';

function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(typeof reader.result === 'string' ? reader.result : ''));
    reader.addEventListener('error', () => reject(new Error(`${file.name} could not be read.`)));
    reader.readAsDataURL(file);
  });
}

async function encoded(file: File, encoding: Encoding): Promise<string> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) {
    throw new Error(`${file.name} is larger than the limit of ${MAX_FILE_MIB} MiB.`);
  }
  const url = await dataUrlOf(file);
  if (encoding === 'data-url') return url;
  const base64 = file.size === 0 ? '' : url.slice(url.indexOf(',') + 1);
  return encoding === 'base64'
    ? base64
    : base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

interface Props {
  name: string;
  encoding: Encoding;
  onRead: (text: string) => void;
}

export function FileButton({ name, encoding, onRead }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again, after editing it, would be no change.
          target.value = '';

          if (file) encoded(file, encoding).then(onRead, showError);
        }}
      />
      <FormButton
        icon={Paperclip}
        name={`Choose a file for ${name}`}
        onClick={() => input.current?.click()}
      />
    </>
  );
}
