import { createContext, useContext } from 'react';
import { ADMIN_HEADER, type AdminActBody, type AdminActName } from '../../protocol';
import { post, type RequestHeaders } from '../net/http';

const STORED = 'kanly:admin-key';

/** The key lasts as long as the tab. */
export function keptKey(): string | null {
  try {
    return sessionStorage.getItem(STORED);
  } catch {
    return null;
  }
}

export function keepKey(key: string | null): void {
  try {
    if (key === null) sessionStorage.removeItem(STORED);
    else sessionStorage.setItem(STORED, key);
  } catch {
    // A browser that refuses storage asks for it again after a reload.
  }
}

export function headersFor(key: string): RequestHeaders {
  // A header takes only Latin-1. A real key is left as it is, and any other text reaches the server to be refused.
  return { [ADMIN_HEADER]: encodeURIComponent(key.trim()) };
}

export const AdminContext = createContext<RequestHeaders>({});

export function useAdminHeaders(): RequestHeaders {
  return useContext(AdminContext);
}

export async function actOn<Name extends AdminActName>(
  headers: RequestHeaders,
  code: string,
  act: Name,
  body: AdminActBody<Name>,
): Promise<void> {
  await post(`/api/admin/rooms/${code}/${act}`, body, headers);
}
