now: 2027-03-02T10:00
bookings:
  - {phone: "+38970000103", service: cleaning, staff: vesna, at: 2027-03-03T09:00}
  - {phone: "+38970000107", service: checkup, staff: vesna, at: 2027-03-03T11:00}
  - {phone: "+38970000106", service: root_canal, staff: ilir, at: 2027-03-03T14:00}
  - {phone: "+38970000105", service: filling, staff: ilir, at: 2027-03-04T10:00}
  - {phone: "+38970000108", service: checkup, staff: vesna, at: 2027-03-04T15:00}
  - {phone: "+38970000112", service: cleaning, staff: vesna, at: 2027-03-05T09:30}
  - {phone: "+38970000111", service: filling, staff: ilir, at: 2027-03-08T11:00}
  - {phone: "+38970000114", service: checkup, staff: vesna, at: 2027-03-10T16:00}
  - {phone: "+38970000113", service: cleaning, staff: vesna, at: 2027-02-23T10:00}
  - {phone: "+38970000115", service: filling, staff: ilir, at: 2027-01-19T12:00}
  - {phone: "+38970000116", service: checkup, staff: vesna, at: 2026-11-10T09:00}
  - {phone: "+38970000117", service: root_canal, staff: ilir, at: 2026-08-11T15:00}
  - {phone: "+38970000118", service: cleaning, staff: vesna, at: 2026-06-09T10:00}
  - {phone: "+38970000119", service: checkup, staff: ilir, at: 2026-03-17T11:00}
commitments:
  - {phone: "+38970000104", party: contact, action: send the x-ray, due: 2027-02-26}
  - {phone: "+38970000106", party: contact, action: pay the invoice, due: 2027-03-01}
  - {phone: "+38970000120", party: contact, action: sign the consent form, due: 2027-03-05}
  - {phone: "+38970000123", party: me, action: send the treatment plan, due: 2027-03-01}
  - {phone: "+38970000124", party: me, action: call about the lab result, due: 2027-03-03}
  - {phone: "+38970000125", party: contact, action: bring the insurance card, due: 2027-03-09}
  - {phone: "+38970000126", party: me, action: send the price estimate, due: 2027-03-08}
tickets:
  - Sterilizer shows an error
  - Card terminal is offline
  - Waiting room light is broken
  - Gloves are running out
