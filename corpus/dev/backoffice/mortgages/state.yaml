now: 2027-03-02T10:00
bookings:
  - {phone: "+447700900104", service: consultation, staff: helen, at: 2027-03-03T10:00}
  - {phone: "+447700900115", service: rate_review, staff: helen, at: 2027-03-03T14:00}
  - {phone: "+447700900107", service: protection, staff: marcus, at: 2027-03-03T11:00}
  - {phone: "+447700900103", service: signing, staff: marcus, at: 2027-03-04T09:30}
  - {phone: "+447700900116", service: consultation, staff: helen, at: 2027-03-04T15:00}
  - {phone: "+447700900117", service: signing, staff: marcus, at: 2027-03-05T12:00}
  - {phone: "+447700900119", service: consultation, staff: marcus, at: 2027-03-08T10:00}
  - {phone: "+447700900132", service: rate_review, staff: helen, at: 2027-03-10T11:00}
  - {phone: "+447700900129", service: consultation, staff: helen, at: 2027-03-11T16:00}
  - {phone: "+447700900114", service: consultation, staff: marcus, at: 2027-02-23T10:00}
  - {phone: "+447700900105", service: rate_review, staff: helen, at: 2027-01-20T13:00}
  - {phone: "+447700900131", service: signing, staff: helen, at: 2026-10-14T10:00}
  - {phone: "+447700900113", service: protection, staff: marcus, at: 2026-07-07T14:00}
  - {phone: "+447700900108", service: rate_review, staff: marcus, at: 2026-03-18T09:00}
commitments:
  - {phone: "+447700900105", party: contact, action: send the tax returns, due: 2027-02-25}
  - {phone: "+447700900110", party: contact, action: send the bank statements, due: 2027-03-01}
  - {phone: "+447700900103", party: me, action: email the offer letter, due: 2027-03-03}
  - {phone: "+447700900120", party: contact, action: send the payslips, due: 2027-03-05}
  - {phone: "+447700900112", party: contact, action: send the tenancy agreement, due: 2027-02-26}
  - {phone: "+447700900116", party: me, action: prepare an illustration, due: 2027-03-01}
  - {phone: "+447700900127", party: contact, action: return the gifted deposit letter, due: 2027-03-09}
tickets:
  - Scanner is jamming
  - Broker portal login has expired
  - Website calculator shows old figures
  - Office alarm needs a new battery
