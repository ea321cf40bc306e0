now: 2027-03-02T10:00
bookings:
  - {phone: "+972500000103", service: showroom, staff: eitan, at: 2027-03-03T10:00}
  - {phone: "+972500000106", service: pickup, staff: eitan, at: 2027-03-03T12:00}
  - {phone: "+972500000108", service: consultation, staff: tamar, at: 2027-03-03T15:00}
  - {phone: "+972500000109", service: pickup, staff: eitan, at: 2027-03-04T09:30}
  - {phone: "+972500000110", service: consultation, staff: tamar, at: 2027-03-04T14:00}
  - {phone: "+972500000111", service: pickup, staff: tamar, at: 2027-03-05T10:00}
  - {phone: "+972500000112", service: showroom, staff: tamar, at: 2027-03-08T11:00}
  - {phone: "+972500000113", service: pickup, staff: eitan, at: 2027-03-10T16:00}
  - {phone: "+972500000114", service: consultation, staff: tamar, at: 2027-02-22T10:00}
  - {phone: "+972500000115", service: pickup, staff: eitan, at: 2027-01-13T13:00}
  - {phone: "+972500000116", service: showroom, staff: tamar, at: 2026-11-17T12:00}
  - {phone: "+972500000117", service: pickup, staff: eitan, at: 2026-08-18T09:00}
  - {phone: "+972500000118", service: consultation, staff: tamar, at: 2026-06-02T15:00}
  - {phone: "+972500000107", service: showroom, staff: eitan, at: 2026-03-17T11:00}
commitments:
  - {phone: "+972500000119", party: contact, action: send a photo of the damage, due: 2027-02-25}
  - {phone: "+972500000103", party: contact, action: pay the invoice, due: 2027-03-01}
  - {phone: "+972500000120", party: contact, action: confirm the address, due: 2027-03-04}
  - {phone: "+972500000121", party: me, action: send the tracking number, due: 2027-03-01}
  - {phone: "+972500000122", party: me, action: send the quote, due: 2027-03-03}
  - {phone: "+972500000123", party: contact, action: return the lamp, due: 2027-03-09}
  - {phone: "+972500000124", party: me, action: call about the fabric samples, due: 2027-03-08}
tickets:
  - Checkout page times out
  - Label printer is jammed
  - Coupon code is rejected
  - Supplier delivery is late
