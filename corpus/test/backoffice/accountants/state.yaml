now: 2027-10-06T09:15
bookings:
  - {phone: "+447700900304", service: tax_review, staff: anil, at: 2027-10-06T14:00}
  - {phone: "+447700900306", service: consultation, staff: connor, at: 2027-10-07T09:30}
  - {phone: "+447700900309", service: year_end, staff: judith, at: 2027-10-07T11:00}
  - {phone: "+447700900312", service: tax_review, staff: judith, at: 2027-10-07T15:00}
  - {phone: "+447700900315", service: consultation, staff: connor, at: 2027-10-08T10:00}
  - {phone: "+447700900318", service: year_end, staff: anil, at: 2027-10-08T14:00}
  - {phone: "+447700900321", service: tax_review, staff: anil, at: 2027-10-11T10:00}
  - {phone: "+447700900326", service: tax_review, staff: judith, at: 2027-10-12T13:00}
  - {phone: "+447700900330", service: consultation, staff: connor, at: 2027-10-14T16:00}
  - {phone: "+447700900303", service: year_end, staff: judith, at: 2027-09-28T10:00}
  - {phone: "+447700900310", service: tax_review, staff: anil, at: 2027-06-15T11:00}
  - {phone: "+447700900317", service: tax_review, staff: judith, at: 2026-11-10T14:00}
commitments:
  - {phone: "+447700900305", party: contact, action: send the bank statements, due: 2027-09-30}
  - {phone: "+447700900311", party: contact, action: pay the August invoice, due: 2027-10-01}
  - {phone: "+447700900320", party: contact, action: send the mileage log, due: 2027-10-04}
  - {phone: "+447700900314", party: contact, action: sign the accounts, due: 2027-10-12}
  - {phone: "+447700900327", party: contact, action: send a copy of the passport, due: 2027-10-15}
  - {phone: "+447700900308", party: me, action: send the mortgage reference, due: 2027-10-05}
  - {phone: "+447700900323", party: me, action: prepare the dividend vouchers, due: 2027-10-08}
  - {phone: "+447700900333", party: me, action: send the fee quote, due: 2027-10-13}
tickets:
  - Client portal rejects uploads
  - Scanner jams on receipts
  - Bank feed imports duplicates
  - Meeting room heater is broken
  - Payslips show the old logo
