now: 2027-05-11T10:30
bookings:
  - {phone: "+447700900204", service: eye_test, staff: meera, at: 2027-05-11T15:00}
  - {phone: "+447700900205", service: eye_test, staff: howard, at: 2027-05-12T09:30}
  - {phone: "+447700900208", service: lens_fitting, staff: meera, at: 2027-05-12T11:00}
  - {phone: "+447700900211", service: eye_test, staff: howard, at: 2027-05-12T14:00}
  - {phone: "+447700900213", service: adjustment, staff: tess, at: 2027-05-13T10:00}
  - {phone: "+447700900216", service: eye_test, staff: meera, at: 2027-05-13T16:00}
  - {phone: "+447700900219", service: lens_fitting, staff: tess, at: 2027-05-14T12:00}
  - {phone: "+447700900222", service: eye_test, staff: howard, at: 2027-05-14T15:30}
  - {phone: "+447700900227", service: eye_test, staff: meera, at: 2027-05-18T10:00}
  - {phone: "+447700900206", service: eye_test, staff: howard, at: 2027-05-04T11:00}
  - {phone: "+447700900210", service: lens_fitting, staff: tess, at: 2027-02-09T14:00}
  - {phone: "+447700900203", service: eye_test, staff: meera, at: 2025-04-15T10:00}
commitments:
  - {phone: "+447700900207", party: contact, action: pay the balance on the varifocals, due: 2027-05-06}
  - {phone: "+447700900215", party: contact, action: return the trial frames, due: 2027-05-10}
  - {phone: "+447700900220", party: contact, action: bring the employer voucher, due: 2027-05-14}
  - {phone: "+447700900224", party: contact, action: send the old prescription, due: 2027-05-19}
  - {phone: "+447700900209", party: me, action: write the hospital referral, due: 2027-05-10}
  - {phone: "+447700900218", party: me, action: order the replacement hinge, due: 2027-05-13}
  - {phone: "+447700900230", party: me, action: email the insurance receipt, due: 2027-05-17}
tickets:
  - Retinal camera will not focus
  - Card machine drops its connection
  - Window display light is out
  - Lab delivered scratched lenses
