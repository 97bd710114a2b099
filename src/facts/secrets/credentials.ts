import { findSecrets, type OwnPatterns } from '../../secrets/find.ts';
import type { Secret } from '../../secrets/secret.ts';

/** It holds the value, so it must never become part of a fact. */
export interface Credential {
  category: string;
  /** The token, or one line of a key: what stays the same however it is quoted or wrapped. */
  value: string;
  /** What stands before it on its line. */
  lead: string;
  /** Its line and the two before, without the value: where a name or a comment would say what it is. */
  label: string;
}

const LEAD_LENGTH = 120;
const LABEL_LINES = 3;
const KEY_LINE = /(?<!\\)[A-Za-z0-9+/]{60}/;
/** A signed link names its key and expires; the key's secret half is not in it. */
const SIGNED_LINK = /(?:X-Amz-Credential|AWSAccessKeyId|githubusercontent\.com\S*[?&]jwt)=$/i;
/** What stands beside the key in the settings that a web, Android, iOS or Flutter app ships with. */
const FIREBASE_APP_CONFIG =
  /authDomain|firebaseapp\.com|(?:PUBLIC|VITE|REACT_APP)_FIREBASE|messagingSenderId|"current_key"|GCM_SENDER_ID/;
const FIREBASE_REACH = 300;
/** Supabase's keys for browsers, the fixed ones of its local stack, and the user in jwt.io's example. */
const PUBLIC_CLAIM = /"role": ?"anon"|"iss": ?"supabase-demo"|"sub": ?"1234567890", ?"name": ?"John Doe"/;

/** The secrets in a text, less those that their issuer means to be published. */
export function credentialsIn(text: string, patterns: OwnPatterns): Credential[] {
  return findSecrets(text, patterns).flatMap((secret) => credentialAt(text, secret) ?? []);
}

function credentialAt(text: string, { category, start, end }: Secret): Credential | null {
  const whole = text.slice(start, end);
  const before = text.slice(Math.max(0, start - LEAD_LENGTH), start);
  const [after] = text.slice(end, end + LEAD_LENGTH).split('\n', 1);
  const credential = {
    category,
    value: category === 'private-key' ? (KEY_LINE.exec(whole)?.[0] ?? whole) : whole,
    lead: before.slice(before.lastIndexOf('\n') + 1),
    label: `${before.split('\n').slice(-LABEL_LINES).join('\n')} ${after}`,
  };
  const around = text.slice(Math.max(0, start - FIREBASE_REACH), end + FIREBASE_REACH);
  return isPublic(credential, around) ? null : credential;
}

function isPublic({ category, value, lead }: Credential, around: string): boolean {
  if (SIGNED_LINK.test(lead)) return true;
  if (category === 'google-api-key') return FIREBASE_APP_CONFIG.test(around);
  return category === 'jwt' && PUBLIC_CLAIM.test(Buffer.from(value.split('.')[1] ?? '', 'base64url').toString());
}
