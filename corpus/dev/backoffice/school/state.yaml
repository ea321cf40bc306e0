now: 2027-03-02T10:00
bookings:
  - {phone: "+38970000105", service: placement, staff: vesna, at: 2027-03-03T10:00}
  - {phone: "+38970000119", service: private, staff: klaus, at: 2027-03-03T12:00}
  - {phone: "+38970000107", service: mock, staff: drita, at: 2027-03-03T16:00}
  - {phone: "+38970000111", service: placement, staff: klaus, at: 2027-03-04T11:00}
  - {phone: "+38970000106", service: speaking, staff: drita, at: 2027-03-04T18:00}
  - {phone: "+38970000113", service: private, staff: vesna, at: 2027-03-05T17:00}
  - {phone: "+38970000123", service: mock, staff: vesna, at: 2027-03-09T10:00}
  - {phone: "+38970000127", service: private, staff: klaus, at: 2027-03-11T18:00}
  - {phone: "+38970000117", service: private, staff: drita, at: 2027-02-24T17:00}
  - {phone: "+38970000124", service: placement, staff: vesna, at: 2027-02-15T12:00}
  - {phone: "+38970000133", service: mock, staff: drita, at: 2026-12-12T10:00}
  - {phone: "+38970000103", service: speaking, staff: drita, at: 2026-10-06T15:00}
  - {phone: "+38970000112", service: private, staff: vesna, at: 2026-06-10T09:00}
  - {phone: "+38970000129", service: private, staff: klaus, at: 2026-03-19T18:00}
commitments:
  - {phone: "+38970000104", party: contact, action: pay the February instalment, due: 2027-02-25}
  - {phone: "+38970000114", party: contact, action: send the school transcript, due: 2027-03-01}
  - {phone: "+38970000103", party: me, action: issue the certificate, due: 2027-02-27}
  - {phone: "+38970000128", party: contact, action: send a passport copy, due: 2027-03-08}
  - {phone: "+38970000109", party: me, action: send the invoice, due: 2027-03-03}
  - {phone: "+38970000130", party: contact, action: return the textbook, due: 2027-02-22}
  - {phone: "+38970000108", party: me, action: call about a free seat, due: 2027-03-05}
tickets:
  - Projector in room 2 is dead
  - Wifi drops during classes
  - Website shows old prices
  - Heating is too weak upstairs
