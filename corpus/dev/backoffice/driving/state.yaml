now: 2027-10-11T11:00
bookings:
  - {phone: "+447700900318", service: lesson, staff: barry, at: 2027-10-11T15:00}
  - {phone: "+447700900311", service: lesson, staff: sunita, at: 2027-10-11T17:00}
  - {phone: "+447700900303", service: mock, staff: sunita, at: 2027-10-12T09:00}
  - {phone: "+447700900314", service: lesson, staff: barry, at: 2027-10-12T12:00}
  - {phone: "+447700900306", service: lesson, staff: owen, at: 2027-10-12T18:00}
  - {phone: "+447700900308", service: mock, staff: barry, at: 2027-10-13T10:00}
  - {phone: "+447700900321", service: lesson, staff: sunita, at: 2027-10-13T14:00}
  - {phone: "+447700900307", service: motorway, staff: owen, at: 2027-10-14T10:00}
  - {phone: "+447700900317", service: lesson, staff: owen, at: 2027-10-14T16:00}
  - {phone: "+447700900325", service: lesson, staff: barry, at: 2027-10-14T13:00}
  - {phone: "+447700900305", service: lesson, staff: sunita, at: 2027-10-16T10:00}
  - {phone: "+447700900310", service: lesson, staff: barry, at: 2027-10-16T11:00}
  - {phone: "+447700900332", service: mock, staff: barry, at: 2027-10-20T09:00}
  - {phone: "+447700900328", service: lesson, staff: owen, at: 2027-10-02T10:00}
  - {phone: "+447700900312", service: mock, staff: barry, at: 2027-07-14T13:00}
  - {phone: "+447700900334", service: lesson, staff: owen, at: 2027-02-09T16:00}
commitments:
  - {phone: "+447700900304", party: contact, action: pay for the September lessons, due: 2027-10-04}
  - {phone: "+447700900327", party: contact, action: send a photo of the provisional licence, due: 2027-10-08}
  - {phone: "+447700900323", party: contact, action: send the theory certificate, due: 2027-10-13}
  - {phone: "+447700900322", party: contact, action: pay the course deposit, due: 2027-10-18}
  - {phone: "+447700900315", party: me, action: send the test routes, due: 2027-10-09}
  - {phone: "+447700900320", party: me, action: call back about prices, due: 2027-10-12}
  - {phone: "+447700900335", party: me, action: post the gift voucher, due: 2027-10-15}
tickets:
  - Clutch is slipping on the blue car
  - Roof sign is cracked
  - Website form loses enquiries
  - Dashcam does not record
  - Fuel card was declined
