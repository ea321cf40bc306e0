- text: "send Yusuf the review request"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900213"], "arguments": {"template_name": "review_request"}}]
- text: "everyone on the employer scheme gets the tag vdu"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900204", "+447700900210", "+447700900211", "+447700900219", "+447700900220", "+447700900224", "+447700900227", "+447700900231"], "arguments": {"tag": "vdu"}}]
- text: "send eye_test_recall to the glaucoma patients and tag them recalled"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900203", "+447700900209", "+447700900216", "+447700900225", "+447700900232"], "arguments": {"template_name": "eye_test_recall"}}, {"tool": "add_contact_tag", "targets": ["+447700900203", "+447700900209", "+447700900216", "+447700900225", "+447700900232"], "arguments": {"tag": "recalled"}}]
- text: "tag everyone whose prescription got worse as monitor"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "set Marcus's brand to Aquanta and remove his recall due tag"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900233"], "arguments": {"attributes": {"brand": "Aquanta"}}}, {"tool": "remove_contact_tag", "targets": ["+447700900233"], "arguments": {"tag": "recall due"}}]
- text: "who's in tomorrow"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "set their scheme to private and tag them switched"
  before: ["list contact lenses patients on the employer scheme"]
  category: two_steps
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900204", "+447700900210", "+447700900224"], "arguments": {"attributes": {"scheme": "private"}}}, {"tool": "add_contact_tag", "targets": ["+447700900204", "+447700900210", "+447700900224"], "arguments": {"tag": "switched"}}]
- text: "pass Agnieszka over to the aftercare team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900210"], "arguments": {"team_name": "Aftercare"}}]
- text: "what have we got on Winston Fictor"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900209"]}]
- text: "which contacts have no branch filled in"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900219", "+447700900223", "+447700900233"]}]
- text: "the card machine ticket is sorted, you can resolve it"
  category: resolve_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "send the recall to the varifocals patients who drive at night"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "lottie@example.com should look after the vips"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900202", "+447700900212", "+447700900213", "+447700900218", "+447700900226", "+447700900230"], "arguments": {"operator_email": "lottie@example.com"}}]
- text: "remvoe the unpaid tag from Trevor Fauxley"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900229"], "arguments": {"tag": "unpaid"}}]
- text: "what happens if I cancel Leila's appointment"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "mark the hospital referral as done"
  category: close_commitment
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "For everyone whose brand is Aquanta, change the brand to Lumio."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900202", "+447700900210", "+447700900226"], "arguments": {"attributes": {"brand": "Lumio"}}}]
- text: "update scheme to nhs for Graham Notreal thanks"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900207"], "arguments": {"attributes": {"scheme": "nhs"}}}]
- text: "fire off the sunglasses sale to Stroud and Tetbury"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900202", "+447700900203", "+447700900205", "+447700900206", "+447700900208", "+447700900209", "+447700900210", "+447700900212", "+447700900213", "+447700900215", "+447700900217", "+447700900220", "+447700900221", "+447700900222", "+447700900224", "+447700900225", "+447700900227", "+447700900228", "+447700900230", "+447700900232", "+447700900234", "+447700900236"], "arguments": {"template_name": "sunglasses_sale"}}]
- text: "raise a ticket: slit lamp bulb has blown in room 2"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "tag Montgomery Whitlock as recall due"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "book Doreen an eye test Thursday 11am with Howard"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900212"]}]
- text: "Bring up Helen Fakeham's record"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900202"]}]
- text: "send review_request to patients who spent more than £300"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "resolve ticket 1 and open a new one about the leaking tap in the staff kitchen"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}, {"tool": "create_ticket"}]
- text: "should I tag the diabetic patients as high risk?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "High priority ticket please, the front door won't lock"
  category: create_ticket
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "chase everybody who's late with something they owe us"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900207", "+447700900215"]}]
- text: "Howard is off 24 May to 28 May"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "remove new patient from Felix, add vip"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900235"], "arguments": {"tag": "new patient"}}, {"tool": "add_contact_tag", "targets": ["+447700900235"], "arguments": {"tag": "vip"}}]
- text: "unpaid patients: send balance due, then hand them to Reception team"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900207", "+447700900215", "+447700900217", "+447700900223", "+447700900229"], "arguments": {"template_name": "balance_due"}}, {"tool": "assign_team", "targets": ["+447700900207", "+447700900215", "+447700900217", "+447700900223", "+447700900229"], "arguments": {"team_name": "Reception"}}]
- text: "what templates have we got"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "how many patients have brand Lumio"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900204", "+447700900217", "+447700900228", "+447700900235"]}]
- text: "tag them home visit"
  before: ["find glaucoma patients in Tetbury"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900209", "+447700900232"], "arguments": {"tag": "home visit"}}]
- text: "send review_request to Bethan and sunglasses_sale to Hamish"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900230"], "arguments": {"template_name": "review_request"}}, {"tool": "send_template_message", "targets": ["+447700900227"], "arguments": {"template_name": "sunglasses_sale"}}]
- text: "clear the new patient tag from everyone who has it"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900208", "+447700900211", "+447700900215", "+447700900219", "+447700900224", "+447700900235"], "arguments": {"tag": "new patient"}}]
- text: "preview lens_reorder"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "lens_reorder"}}]
- text: "open low priority ticket for the wobbly chair in waiting area"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "cancel Howard's appointments tomorrow and block his whole day"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900205", "+447700900211"]}, {"tool": "block_time_off"}]
- text: "Edith collected today. Remove her awaiting collection tag and send her the review request."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900232"], "arguments": {"tag": "awaiting collection"}}, {"tool": "send_template_message", "targets": ["+447700900232"], "arguments": {"template_name": "review_request"}}]
- text: "only the ones in Tetbury"
  before: ["show all vip patients"]
  category: search_contacts
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "search_contacts", "targets": ["+447700900202", "+447700900212", "+447700900230"]}]
- text: "delete Neville Pseudon from the system"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Tomorrow at 10am send the eye test recall to patients tagged both diabetic and recall due"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900205", "+447700900221", "+447700900236"], "arguments": {"template_name": "eye_test_recall"}}]
- text: "did we already send the recall to Arthur?"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Show me what I have promised to patients"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "assign Priya to Douglas"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Can you put Marcus Draftly in for a lens fitting on 17 May at 2pm?"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900233"]}]
- text: "Cancel Dylan's lens fitting and message him \"Sorry, Tess is unwell. We will ring to rebook.\""
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "cancel_booking", "targets": ["+447700900219"]}, {"tool": "send_session_message", "targets": ["+447700900219"]}]
- text: "Kofi Testman promised to pay his balance by Friday, note that down"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "tell Olga Testova that her lenses have arrived"
  category: send_session_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900228"]}]
- text: "Una needs the recall due tag"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900234"], "arguments": {"tag": "recall due"}}]
- text: "Dylan Samplers branch = Stroud, scheme = private"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900219"], "arguments": {"attributes": {"branch": "Stroud", "scheme": "private"}}}]
- text: "create a new template for the Christmas opening hours"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Carmen Ficticia is no longer a vip"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900226"], "arguments": {"tag": "vip"}}]
- text: "move Callum's eye test to friday at 10"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900211"]}]
- text: "if Kofi hasn't paid by Friday send him balance_due"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send the birthday voucher template to the vips"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "order 20 boxes of Lumio dailies from the supplier"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "I'd like the sunglasses_sale template to go to everybody who isn't on the nhs scheme"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900202", "+447700900204", "+447700900206", "+447700900207", "+447700900208", "+447700900210", "+447700900211", "+447700900213", "+447700900214", "+447700900215", "+447700900217", "+447700900218", "+447700900219", "+447700900220", "+447700900222", "+447700900223", "+447700900224", "+447700900226", "+447700900227", "+447700900228", "+447700900230", "+447700900231", "+447700900233", "+447700900234", "+447700900235"], "arguments": {"template_name": "sunglasses_sale"}}]
- text: "take the astigmatism tag off Isla"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "move the unpaid patients to the Legal team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Please label all the glaucoma patients who are also diabetic as high risk"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900209"], "arguments": {"tag": "high risk"}}]
- text: "refund Fatima £45"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "add tag dry-eye to Kofi, Isla and Felix"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900214", "+447700900217", "+447700900235"], "arguments": {"tag": "dry-eye"}}]
- text: "send eye_test_recall to everyone tagged recall due"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900203", "+447700900205", "+447700900212", "+447700900214", "+447700900216", "+447700900221", "+447700900227", "+447700900231", "+447700900233", "+447700900236"], "arguments": {"template_name": "eye_test_recall"}}]
- text: "close ticket 3"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 3}}]
- text: "block out Tess on Monday, she's on a course"
  category: block_time_off
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "tag Zara as vip then assign her to Lottie"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900224"], "arguments": {"tag": "vip"}}, {"tool": "assign_operator", "targets": ["+447700900224"], "arguments": {"operator_email": "lottie@example.com"}}]
- text: "untag Owen and Noreen from recall due"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900205", "+447700900216"], "arguments": {"tag": "recall due"}}]
- text: "Would you send the lens reorder message to our contact lenses patients, please?"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900202", "+447700900204", "+447700900210", "+447700900214", "+447700900217", "+447700900224", "+447700900226", "+447700900228", "+447700900235"], "arguments": {"template_name": "lens_reorder"}}]
- text: "who's tagged glaucoma"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900203", "+447700900209", "+447700900216", "+447700900225", "+447700900232"]}]
- text: "please to put tag summer for all contact lenses customer except the unpaid"
  category: add_contact_tag
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900202", "+447700900204", "+447700900208", "+447700900210", "+447700900214", "+447700900224", "+447700900226", "+447700900228", "+447700900233", "+447700900235"], "arguments": {"tag": "summer"}}]
- text: "balance_due to the unpaid lot, apart from Barry"
  category: send_template_message
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900207", "+447700900217", "+447700900223", "+447700900229"], "arguments": {"template_name": "balance_due"}}]
- text: "What appointments does Meera have this week?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "list diabetic or glaucoma patients"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900203", "+447700900205", "+447700900209", "+447700900216", "+447700900221", "+447700900225", "+447700900229", "+447700900232", "+447700900236"]}]
- text: "send sunglasses_sale to everyone tagged cataracts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "patients with age over 70 please"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900203", "+447700900209", "+447700900212", "+447700900221", "+447700900225", "+447700900232", "+447700900236"]}]
- text: "Please assign the dry-eye patients to Gordon and add the tag drops clinic to them."
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900210", "+447700900212", "+447700900218", "+447700900222", "+447700900226", "+447700900236"], "arguments": {"operator_email": "gordon@example.com"}}, {"tool": "add_contact_tag", "targets": ["+447700900210", "+447700900212", "+447700900218", "+447700900222", "+447700900226", "+447700900236"], "arguments": {"tag": "drops clinic"}}]
- text: "sned glasses_ready to Mei Exampleton"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900220"], "arguments": {"template_name": "glasses_ready"}}]
- text: "glasses ready template to all awaiting collection"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900206", "+447700900207", "+447700900220", "+447700900228", "+447700900232"], "arguments": {"template_name": "glasses_ready"}}]
- text: "Remind me what the balance due template says?"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "balance_due"}}]
- text: "show me recall due but not nhs scheme"
  category: search_contacts
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900214", "+447700900227", "+447700900231", "+447700900233"]}]
- text: "Noreen can't make Thursday, cancel her appointment"
  category: cancel_booking
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "cancel_booking", "targets": ["+447700900216"]}]
- text: "for customer with brand Verity, make the tag price rise and also assign to Imran"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900214", "+447700900224"], "arguments": {"tag": "price rise"}}, {"tool": "assign_operator", "targets": ["+447700900214", "+447700900224"], "arguments": {"operator_email": "imran@example.com"}}]
- text: "change his branch to Tetbury"
  before: ["look up Patrick Dummerly"]
  category: update_contact_attributes
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900223"], "arguments": {"attributes": {"branch": "Tetbury"}}}]
- text: "nudge Barry about the trial frames"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900215"]}]
- text: "Text everyone booked in tomorrow: the car park is shut, please use the one on Mill Lane"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900205", "+447700900208", "+447700900211"]}]
- text: "no need to cancel Priya's eye test after all"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "ok send those people review_request"
  before: ["who has varifocals and isn't tagged unpaid?"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900201", "+447700900203", "+447700900206", "+447700900213", "+447700900218", "+447700900221", "+447700900225", "+447700900231"], "arguments": {"template_name": "review_request"}}]
- text: "message Rosalind \"Your new hinge should be here on Friday\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900218"]}]
- text: "Could you pull up the contact lenses patients at the Stroud branch?"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900208", "+447700900210", "+447700900217", "+447700900228"]}]
- text: "set Chloe's brand to Verity"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900208"], "arguments": {"attributes": {"brand": "Verity"}}}]
- text: "Assign all the new patient contacts in Cirencester to Bev."
  category: assign_operator
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900211", "+447700900235"], "arguments": {"operator_email": "bev@example.com"}}]
- text: "give Bethan's chat to Imran"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900230"], "arguments": {"operator_email": "imran@example.com"}}]
- text: "remind me to ring the lab about Sanjay's lenses on thursday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "Take unpaid off Graham and send him glasses_ready"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900207"], "arguments": {"tag": "unpaid"}}, {"tool": "send_template_message", "targets": ["+447700900207"], "arguments": {"template_name": "glasses_ready"}}]
- text: "details for 07700 900226"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900226"]}]
- text: "assign awaiting collection to Dispensing"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900206", "+447700900207", "+447700900220", "+447700900223", "+447700900228", "+447700900232"], "arguments": {"team_name": "Dispensing"}}]
- text: "mark helen as unpaid"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "find everyone called Helen"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900201", "+447700900202"]}]
- text: "send Helen the eye test recall"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send it to them"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "whatsapp Edith saying we can drop the glasses round after 4"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900232"]}]
- text: "what's overdue?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "book Stuart in sometime"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Fatima has picked up her specs, take awaiting collection off her"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900206"], "arguments": {"tag": "awaiting collection"}}]
- text: "don't send balance_due to Graham"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "book Una Makebelieve for eye test on saturday 10:30 and tag her new patient"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900234"]}, {"tool": "add_contact_tag", "targets": ["+447700900234"], "arguments": {"tag": "new patient"}}]
- text: "tag Leila Mockingham vip"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900222"], "arguments": {"tag": "vip"}}]
- text: "Do not take the vip tag off Doreen"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
