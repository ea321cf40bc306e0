now: 2027-03-02T10:00
bookings:
  - {phone: "+38970000103", service: haircut, staff: maja, at: 2027-03-03T10:00}
  - {phone: "+38970000104", service: colouring, staff: maja, at: 2027-03-03T12:00}
  - {phone: "+38970000109", service: manicure, staff: lejla, at: 2027-03-03T11:00}
  - {phone: "+38970000107", service: haircut, staff: nikola, at: 2027-03-03T16:00}
  - {phone: "+38970000113", service: colouring, staff: nikola, at: 2027-03-04T10:00}
  - {phone: "+38970000106", service: facial, staff: lejla, at: 2027-03-05T13:00}
  - {phone: "+38970000115", service: haircut, staff: maja, at: 2027-03-05T15:00}
  - {phone: "+38970000114", service: manicure, staff: lejla, at: 2027-03-09T10:00}
  - {phone: "+38970000118", service: colouring, staff: maja, at: 2027-03-11T14:00}
  - {phone: "+38970000132", service: facial, staff: lejla, at: 2027-02-24T11:00}
  - {phone: "+38970000129", service: colouring, staff: maja, at: 2027-02-05T10:00}
  - {phone: "+38970000108", service: colouring, staff: nikola, at: 2026-08-12T12:00}
  - {phone: "+38970000116", service: haircut, staff: maja, at: 2026-06-10T09:00}
  - {phone: "+38970000127", service: manicure, staff: lejla, at: 2026-03-19T17:00}
commitments:
  - {phone: "+38970000103", party: contact, action: pay the wedding deposit, due: 2027-02-26}
  - {phone: "+38970000106", party: contact, action: send hairstyle photos, due: 2027-03-01}
  - {phone: "+38970000113", party: me, action: order the silver shampoo, due: 2027-03-04}
  - {phone: "+38970000124", party: contact, action: pay the cancellation fee, due: 2027-02-22}
  - {phone: "+38970000114", party: me, action: send the price list, due: 2027-03-01}
  - {phone: "+38970000122", party: contact, action: confirm the number of bridesmaids, due: 2027-03-08}
  - {phone: "+38970000118", party: contact, action: come in for a patch test, due: 2027-03-09}
tickets:
  - Hood dryer is overheating
  - Card terminal keeps disconnecting
  - Back wash basin is leaking
  - Towel delivery is late
