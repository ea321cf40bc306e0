now: 2027-05-12T09:30
bookings:
  - {phone: "+447700900203", service: followup, staff: carys, at: 2027-05-12T14:00}
  - {phone: "+447700900213", service: acupuncture, staff: mei, at: 2027-05-12T16:00}
  - {phone: "+447700900204", service: assessment, staff: anil, at: 2027-05-13T09:00}
  - {phone: "+447700900205", service: followup, staff: carys, at: 2027-05-13T11:00}
  - {phone: "+447700900216", service: followup, staff: anil, at: 2027-05-13T15:30}
  - {phone: "+447700900210", service: assessment, staff: carys, at: 2027-05-14T10:00}
  - {phone: "+447700900207", service: acupuncture, staff: mei, at: 2027-05-14T12:00}
  - {phone: "+447700900221", service: followup, staff: carys, at: 2027-05-14T16:00}
  - {phone: "+447700900224", service: followup, staff: anil, at: 2027-05-17T08:30}
  - {phone: "+447700900226", service: assessment, staff: anil, at: 2027-05-18T13:00}
  - {phone: "+447700900227", service: followup, staff: mei, at: 2027-05-20T17:00}
  - {phone: "+447700900218", service: followup, staff: carys, at: 2027-05-05T10:00}
  - {phone: "+447700900208", service: followup, staff: anil, at: 2027-03-16T11:00}
  - {phone: "+447700900214", service: followup, staff: carys, at: 2026-11-10T15:00}
  - {phone: "+447700900220", service: assessment, staff: anil, at: 2026-08-04T09:00}
commitments:
  - {phone: "+447700900206", party: contact, action: pay the April invoice, due: 2027-05-05}
  - {phone: "+447700900222", party: contact, action: return the crutches, due: 2027-05-10}
  - {phone: "+447700900217", party: contact, action: send the GP referral, due: 2027-05-14}
  - {phone: "+447700900232", party: contact, action: bring the MRI report, due: 2027-05-19}
  - {phone: "+447700900209", party: me, action: send the exercise sheet, due: 2027-05-11}
  - {phone: "+447700900211", party: me, action: write to the surgeon, due: 2027-05-13}
  - {phone: "+447700900229", party: me, action: order the insoles, due: 2027-05-21}
tickets:
  - Ultrasound machine will not start
  - Card reader drops payments
  - Couch in room 2 is torn
  - Waiting room radiator leaks
