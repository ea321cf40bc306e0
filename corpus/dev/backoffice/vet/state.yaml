now: 2027-03-02T10:00
bookings:
  - {phone: "+972500000103", service: checkup, staff: orna, at: 2027-03-03T09:30}
  - {phone: "+972500000106", service: vaccination, staff: samir, at: 2027-03-03T10:00}
  - {phone: "+972500000116", service: dental, staff: orna, at: 2027-03-03T14:00}
  - {phone: "+972500000105", service: checkup, staff: samir, at: 2027-03-04T11:00}
  - {phone: "+972500000117", service: nails, staff: samir, at: 2027-03-04T15:00}
  - {phone: "+972500000107", service: vaccination, staff: orna, at: 2027-03-05T09:30}
  - {phone: "+972500000104", service: checkup, staff: orna, at: 2027-03-08T10:00}
  - {phone: "+972500000132", service: dental, staff: orna, at: 2027-03-10T12:00}
  - {phone: "+972500000113", service: checkup, staff: samir, at: 2027-02-23T10:00}
  - {phone: "+972500000109", service: checkup, staff: orna, at: 2027-02-10T16:00}
  - {phone: "+972500000112", service: nails, staff: samir, at: 2026-12-14T11:00}
  - {phone: "+972500000121", service: dental, staff: orna, at: 2026-09-08T09:00}
  - {phone: "+972500000125", service: vaccination, staff: samir, at: 2026-06-17T13:00}
  - {phone: "+972500000110", service: checkup, staff: orna, at: 2026-03-18T10:30}
commitments:
  - {phone: "+972500000109", party: contact, action: pay for the surgery, due: 2027-02-24}
  - {phone: "+972500000114", party: contact, action: send the adoption papers, due: 2027-03-01}
  - {phone: "+972500000127", party: me, action: call with the blood results, due: 2027-03-02}
  - {phone: "+972500000128", party: contact, action: bring the pedigree certificate, due: 2027-03-09}
  - {phone: "+972500000108", party: me, action: order the kidney food, due: 2027-02-28}
  - {phone: "+972500000129", party: contact, action: return the carrier, due: 2027-02-26}
  - {phone: "+972500000136", party: me, action: send the insurance form, due: 2027-03-05}
tickets:
  - X-ray machine shows an error
  - Vaccine fridge door does not seal
  - Card reader is offline
  - Waiting room light flickers
