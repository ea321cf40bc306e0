now: 2027-03-02T10:00
bookings:
  - {phone: "+447700900105", service: pt, staff: jake, at: 2027-03-03T07:00}
  - {phone: "+447700900104", service: induction, staff: nina, at: 2027-03-03T10:00}
  - {phone: "+447700900108", service: pt, staff: jake, at: 2027-03-03T18:00}
  - {phone: "+447700900109", service: massage, staff: rob, at: 2027-03-04T12:00}
  - {phone: "+447700900106", service: induction, staff: nina, at: 2027-03-04T17:30}
  - {phone: "+447700900110", service: pt, staff: nina, at: 2027-03-05T08:00}
  - {phone: "+447700900111", service: pt, staff: jake, at: 2027-03-08T19:00}
  - {phone: "+447700900112", service: massage, staff: rob, at: 2027-03-11T13:00}
  - {phone: "+447700900113", service: pt, staff: jake, at: 2027-02-24T07:00}
  - {phone: "+447700900114", service: induction, staff: nina, at: 2027-01-12T10:00}
  - {phone: "+447700900115", service: massage, staff: rob, at: 2026-12-08T16:00}
  - {phone: "+447700900107", service: pt, staff: jake, at: 2026-09-15T18:00}
  - {phone: "+447700900116", service: pt, staff: nina, at: 2026-06-16T09:00}
  - {phone: "+447700900117", service: induction, staff: jake, at: 2026-03-24T11:00}
commitments:
  - {phone: "+447700900103", party: contact, action: pay the February fee, due: 2027-02-26}
  - {phone: "+447700900121", party: contact, action: return the locker key, due: 2027-03-01}
  - {phone: "+447700900118", party: contact, action: send the health form, due: 2027-03-04}
  - {phone: "+447700900119", party: me, action: send the training plan, due: 2027-03-01}
  - {phone: "+447700900120", party: me, action: call about the freeze, due: 2027-03-03}
  - {phone: "+447700900123", party: contact, action: send the student card, due: 2027-03-10}
  - {phone: "+447700900122", party: me, action: send the company quote, due: 2027-03-08}
tickets:
  - Treadmill belt is slipping
  - Showers run cold
  - Turnstile rejects fobs
  - Studio speaker crackles
