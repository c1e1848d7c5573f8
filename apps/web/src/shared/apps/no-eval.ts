import { config } from 'zod';

// Zod would try `new Function` as the Apps library builds its schemas, which the page's policy forbids.
config({ jitless: true });
