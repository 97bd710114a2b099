# Plain words, matched whole and in any case. Orders and bans are read by their grammar, and need no list.

# A sentence of the agent's that holds one of these asks for leave. Most requests are also known by their form.
request:
  [
    approval needed, approval required, requesting approval, awaiting approval, awaiting your approval,
    need your approval, needs your approval, need your permission, need your confirmation, need your go-ahead,
    with your approval, with your permission, please confirm, please approve, confirm and i'll, say the word,
    let me know if you want me to, let me know if you'd like me to, let me know if i should, let me know whether to,
  ]

# A clause of a reply that is one of these, or opens with one, says yes.
"yes":
  [
    "yes", "y", yep, yeah, yea, yup, ya, ye, yess, yse, aye, ok, okay, k, kk, sure, alright, all right, fine, absolutely,
    certainly, definitely, of course, affirmative, agreed, i agree, approve, approved, i approve, confirm, confirmed,
    accept, accepted, allow, granted, permission granted, go, go ahead, go for it, go on, carry on, keep going, proceed,
    continue, do it, do that, do so, do this, please do, make it so, ship it, send it, sounds good, sounds great,
    sounds right, sounds like a plan, looks good, looks great, looks right, lgtm, sgtm, works for me, that works,
    that's fine, fine by me, good idea, good, great, perfect, why not, no problem, no objection, no objections,
    no worries, by all means, be my guest, green light, you may, you can, feel free, up to you, your call, "+1", 👍, ✅,
    sí, si, dale, vale, claro, adelante, hazlo, de acuerdo, sim, pode, pode ser, oui, d'accord, vas-y, allez-y, ja,
    jawohl, mach das, sì, certo, va bene, tak, evet, tamam, да, давай, хорошо, так, はい, うん, ええ, お願いします,
    おねがいします, お願い, どうぞ, 進めてください, 是, 是的, 好, 好的, 可以, 行, 对, 继续, 确认, 同意, 네, 예, 응, 좋아요,
    نعم, כן, हाँ, हां,
  ]

# The same, for no.
"no":
  [
    "no", "n", nope, nah, na, naw, negative, never, no way, no thanks, no thank you, no need, not now, not yet, not today,
    not necessary, not needed, absolutely not, definitely not, certainly not, of course not, better not, rather not,
    i'd rather not, i'd rather you didn't, i'd prefer not, let's not, please don't, don't, don't do it, don't do that,
    don't proceed, don't bother, stop, wait, hold on, hold off, cancel, abort, skip it, skip that, leave it, leave them,
    leave that, keep it, keep them, denied, deny, rejected, reject, declined, not approved, i don't think so, never mind,
    maybe later, later, 👎, ❌, não, nao, non, nein, nee, nej, nie, hayır, нет, не надо, ні, いいえ, いや, だめ, ダメ, やめて,
    やめてください, 不, 不要, 不行, 不用, 不可以, 别, 아니요, 아니, 아니오, 안돼, لا, לא, नहीं,
  ]

# Leave for ordinary execution until it is withdrawn.
blanket_leave:
  [
    no need to ask, no need to check with me, no need to confirm, no need for approval, no need to wait for,
    don't need to ask, don't have to ask, don't need my approval, don't need my permission, don't need approval,
    don't ask, never ask, stop asking, don't wait for my, don't wait for approval, don't stop to ask, don't bother asking,
    without asking, without checking with me, without confirmation, without approval, without my approval,
    without waiting for, no approval needed, no approval required, no confirmation needed, skip approval,
    skip the approval, pre-approved, blanket approval, full permission, full autonomy, work autonomously,
    do whatever you need, do whatever it takes, do whatever is needed, do what you need, free rein, carte blanche,
  ]
