- text: "Send the document checklist to everyone tagged docs pending."
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900105", "+447700900110", "+447700900112", "+447700900120", "+447700900127", "+447700900130"], "arguments": {"template_name": "document_checklist"}}]
- text: "first time buyers in leeds"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900101", "+447700900107", "+447700900114", "+447700900134"]}]
- text: "Get the remortgage clients at completed stage and send them renewal_reminder"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900108", "+447700900115", "+447700900132"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "rate_update to all Halifax or Nationwide clients please"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900102", "+447700900107", "+447700900108", "+447700900109", "+447700900110", "+447700900115", "+447700900117", "+447700900120", "+447700900121", "+447700900123", "+447700900126", "+447700900127", "+447700900131", "+447700900133", "+447700900135"], "arguments": {"template_name": "rate_update"}}]
- text: "Which of our buy to let clients are self-employed?"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900106", "+447700900118"]}]
- text: "flag anyone with a loan amount over 400000 with the tag large_loan"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900103", "+447700900109", "+447700900113", "+447700900118", "+447700900123", "+447700900132"], "arguments": {"tag": "large_loan"}}]
- text: "Everyone at application stage should go to the Case Handling team, apart from those on hold."
  category: assign_team
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "assign_team", "targets": ["+447700900101", "+447700900105", "+447700900110", "+447700900112", "+447700900114", "+447700900118", "+447700900120", "+447700900127", "+447700900135"], "arguments": {"team_name": "Case Handling"}}]
- text: "strip the referral tag from contacts whose stage is completed"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900102", "+447700900106", "+447700900108", "+447700900113", "+447700900115", "+447700900123", "+447700900126", "+447700900131", "+447700900132", "+447700900136"], "arguments": {"tag": "referral"}}]
- text: "set stage to paused for everybody tagged on_hold"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900122", "+447700900125", "+447700900130"], "arguments": {"attributes": {"stage": "paused"}}}]
- text: "Hi, when you get a sec could you fire off the welcome template to all those at enquiry stage? Ta"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900104", "+447700900111", "+447700900116", "+447700900119", "+447700900125", "+447700900128", "+447700900129", "+447700900134"], "arguments": {"template_name": "welcome"}}]
- text: "show self employed clients not tagged docs pending"
  category: search_contacts
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "search_contacts", "targets": ["+447700900106", "+447700900116", "+447700900118", "+447700900124", "+447700900133", "+447700900135"]}]
- text: "allocate the VIPs in Harrogate to Nadia"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900109", "+447700900118", "+447700900123"], "arguments": {"operator_email": "nadia@example.com"}}]
- text: "feedback survey to completed clients excluding buy-to-let"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900108", "+447700900113", "+447700900115", "+447700900123", "+447700900131", "+447700900132", "+447700900136"], "arguments": {"template_name": "feedback_survey"}}]
- text: "Add newsletter to all remortgage and all buy-to-let contacts"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900102", "+447700900103", "+447700900105", "+447700900106", "+447700900108", "+447700900109", "+447700900112", "+447700900115", "+447700900118", "+447700900120", "+447700900121", "+447700900122", "+447700900124", "+447700900126", "+447700900129", "+447700900130", "+447700900132", "+447700900135"], "arguments": {"tag": "newsletter"}}]
- text: "who's with Santander"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900105", "+447700900112", "+447700900114", "+447700900122", "+447700900130", "+447700900132"]}]
- text: "tag the Barclays clients at offer stage as priority, then assign them to Craig"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900103", "+447700900124"], "arguments": {"tag": "priority"}}, {"tool": "assign_operator", "targets": ["+447700900103", "+447700900124"], "arguments": {"operator_email": "craig@example.com"}}]
- text: "pls send rate_update to newsletter contcts outside York"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900107", "+447700900115", "+447700900119", "+447700900126", "+447700900131", "+447700900133"], "arguments": {"template_name": "rate_update"}}]
- text: "Kindly list all contacts that have no lender recorded."
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900104", "+447700900111", "+447700900116", "+447700900119", "+447700900125", "+447700900128", "+447700900129", "+447700900134"]}]
- text: "Self-employed clients with docs pending: assign to Compliance"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900105", "+447700900110"], "arguments": {"team_name": "Compliance"}}]
- text: "remove on_hold from everyone in Bradford or Leeds"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900101", "+447700900103", "+447700900106", "+447700900107", "+447700900110", "+447700900114", "+447700900115", "+447700900117", "+447700900120", "+447700900122", "+447700900124", "+447700900129", "+447700900130", "+447700900133", "+447700900134", "+447700900136"], "arguments": {"tag": "on_hold"}}]
- text: "send document_checklist to the docs pending lot except Nigel and Callum"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900101", "+447700900105", "+447700900110", "+447700900120", "+447700900127"], "arguments": {"template_name": "document_checklist"}}]
- text: "count the referrals who are first time buyers"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900104", "+447700900114", "+447700900127"]}]
- text: "change lender to NatWest on all the Santander contacts tagged on_hold"
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900122", "+447700900130"], "arguments": {"attributes": {"lender": "NatWest"}}}]
- text: "Find first_time_buyer contacts with stage enquiry, send them welcome and hand them to Gemma"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900104", "+447700900119", "+447700900125", "+447700900134"], "arguments": {"template_name": "welcome"}}, {"tool": "assign_operator", "targets": ["+447700900104", "+447700900119", "+447700900125", "+447700900134"], "arguments": {"operator_email": "gemma@example.com"}}]
- text: "anyone with a loan amount under 150000?"
  category: search_contacts
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900108", "+447700900110", "+447700900117", "+447700900122", "+447700900126", "+447700900136"]}]
- text: "mark all Sheffield contacts with the tag south-yorks"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900104", "+447700900108", "+447700900112", "+447700900119", "+447700900126", "+447700900131", "+447700900135"], "arguments": {"tag": "south-yorks"}}]
- text: "I want renewal_reminder going to remortgage clients who are not vip and not on hold"
  category: send_template_message
  difficulty: medium
  scenario: with_vs_without_exception
  steps: [{"tool": "send_template_message", "targets": ["+447700900102", "+447700900105", "+447700900108", "+447700900115", "+447700900120", "+447700900124", "+447700900129", "+447700900135"], "arguments": {"template_name": "renewal_reminder"}}]
- text: "give me everyone whose stage is offer or completed and who is tagged vip"
  category: search_contacts
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "search_contacts", "targets": ["+447700900103", "+447700900109", "+447700900113", "+447700900123", "+447700900132"]}]
- text: "buy-to-let clients in York -> Admin team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900121"], "arguments": {"team_name": "Admin"}}]
- text: "For everyone tagged docs pending with lender Halifax, remove that tag and set stage to underwriting"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900101", "+447700900110", "+447700900127"], "arguments": {"tag": "docs pending"}}, {"tool": "update_contact_attributes", "targets": ["+447700900101", "+447700900110", "+447700900127"], "arguments": {"attributes": {"stage": "underwriting"}}}]
- text: "Send feedback_survey to contacts tagged either vip or referral"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900103", "+447700900104", "+447700900109", "+447700900113", "+447700900114", "+447700900118", "+447700900121", "+447700900123", "+447700900127", "+447700900129", "+447700900132"], "arguments": {"template_name": "feedback_survey"}}]
- text: "great, set their stage to completed"
  before: ["list Nationwide clients at offer stage"]
  category: update_contact_attributes
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900107", "+447700900109", "+447700900117", "+447700900133"], "arguments": {"attributes": {"stage": "completed"}}}]
- text: "send them the rate update"
  before: ["who are the self-employed contacts in Leeds"]
  category: send_template_message
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "send_template_message", "targets": ["+447700900124", "+447700900133"], "arguments": {"template_name": "rate_update"}}]
- text: "assign them all to Ewan"
  before: ["show everyone on_hold"]
  category: assign_operator
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "assign_operator", "targets": ["+447700900122", "+447700900125", "+447700900130"], "arguments": {"operator_email": "ewan@example.com"}}]
- text: "now tag them landlord"
  before: ["Find the buy-to-let clients"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900103", "+447700900106", "+447700900112", "+447700900118", "+447700900121", "+447700900126", "+447700900130"], "arguments": {"tag": "landlord"}}]
- text: "add the vip tag to Harrogate contacts who dont have the docs pending tag"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900109", "+447700900118", "+447700900123", "+447700900128"], "arguments": {"tag": "vip"}}]
- text: "Bring up Priya Sampleford's record"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900103"]}]
- text: "whose number is 07700 900116?"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900116"]}]
- text: "which lender is Gareth with"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900108"]}]
- text: "info james testwood"
  category: get_contact_info
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_contact_info", "targets": ["+447700900102"]}]
- text: "Tag Hamish as first_time_buyer"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900128"], "arguments": {"tag": "first_time_buyer"}}]
- text: "put the on hold tag on Phoebe Unrealton please"
  category: add_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900135"], "arguments": {"tag": "on_hold"}}]
- text: "add referral tag to +447700900134"
  category: add_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900134"], "arguments": {"tag": "referral"}}]
- text: "Got everything from James Exampleton, so take docs pending off him"
  category: remove_contact_tag
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900101"], "arguments": {"tag": "docs pending"}}]
- text: "remove newsletter from Trevor and Rosie"
  category: remove_contact_tag
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900126", "+447700900131"], "arguments": {"tag": "newsletter"}}]
- text: "move Kwame's stage to offer"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900114"], "arguments": {"attributes": {"stage": "offer"}}}]
- text: "Set Megan Stubbington's lender to Halifax and her stage to application."
  category: update_contact_attributes
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900119"], "arguments": {"attributes": {"lender": "Halifax", "stage": "application"}}}]
- text: "oliver's loan amount is now 220000, update it"
  category: update_contact_attributes
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "update_contact_attributes", "targets": ["+447700900104"], "arguments": {"attributes": {"loan_amount": "220000"}}}]
- text: "Let Amelia know that the valuation came back fine"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900109"]}]
- text: "whatsapp Sanjay: \"Your solicitor has the offer now, no need to do anything\""
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900124"]}]
- text: "Send a message to Zara Fauxley saying I'll ring at 4"
  category: send_session_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_session_message", "targets": ["+447700900121"]}]
- text: "send Niamh the welcome template"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900111"], "arguments": {"template_name": "welcome"}}]
- text: "Imogen and Stuart both need the feedback_survey template sending"
  category: send_template_message
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900123", "+447700900136"], "arguments": {"template_name": "feedback_survey"}}]
- text: "Remove on_hold from Colin and send him the document checklist"
  category: two_steps
  difficulty: hard
  scenario: one_vs_many
  steps: [{"tool": "remove_contact_tag", "targets": ["+447700900122"], "arguments": {"tag": "on_hold"}}, {"tool": "send_template_message", "targets": ["+447700900122"], "arguments": {"template_name": "document_checklist"}}]
- text: "tag her vip"
  before: ["show me Leila's details"]
  category: add_contact_tag
  difficulty: hard
  scenario: follow_up
  steps: [{"tool": "add_contact_tag", "targets": ["+447700900133"], "arguments": {"tag": "vip"}}]
- text: "Which templates can I send?"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "templates list"
  category: list_templates
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_templates"}]
- text: "Read me the renewal_reminder template"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "renewal_reminder"}}]
- text: "whats in the document checklist template"
  category: get_template_details
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "get_template_details", "arguments": {"template_name": "document_checklist"}}]
- text: "Rupert Inventon to be assigned to Craig"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900118"], "arguments": {"operator_email": "craig@example.com"}}]
- text: "reasign bethany to nadia@example.com"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900125"], "arguments": {"operator_email": "nadia@example.com"}}]
- text: "Make Gemma the operator for Yasmin Demofield"
  category: assign_operator
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_operator", "targets": ["+447700900129"], "arguments": {"operator_email": "gemma@example.com"}}]
- text: "escalate Mohammed to the Compliance team"
  category: assign_team
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900106"], "arguments": {"team_name": "Compliance"}}]
- text: "Can Admin take Fiona Demoworth? Assign her to them."
  category: assign_team
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "assign_team", "targets": ["+447700900113"], "arguments": {"team_name": "Admin"}}]
- text: "Raise a ticket, high priority, phones are down"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "high"}}]
- text: "low priority ticket: order more business cards"
  category: create_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "low"}}]
- text: "Please create a ticket to renew the indemnity insurance"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket"}]
- text: "file a ticket \"Send welcome packs to the printer\" with medium priority"
  category: create_ticket
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_ticket", "arguments": {"priority": "medium"}}]
- text: "close ticket 1"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 1}}]
- text: "Ticket 4 is sorted, battery replaced. Resolve it."
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 4}}]
- text: "resolve the broker portal login ticket"
  category: resolve_ticket
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "resolve_ticket", "arguments": {"ticket_id": 2}}]
- text: "What's in the diary for Thursday?"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "marcus's bookings this week"
  category: list_bookings
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_bookings"}]
- text: "Book Owen an initial consultation with Helen on Friday at 10am"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900134"]}]
- text: "schedule a rate review for Gareth Notreal, 9 March 14:30 with Marcus"
  category: create_booking
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "create_booking", "targets": ["+447700900108"]}]
- text: "Reschedule Declan's consultation to Friday at 2pm"
  category: move_booking
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "move_booking", "targets": ["+447700900116"]}]
- text: "Harriet can't make tomorrow, cancel her booking"
  category: cancel_booking
  difficulty: easy
  scenario: with_vs_without_exception
  steps: [{"tool": "cancel_booking", "targets": ["+447700900115"]}]
- text: "block Helen's calendar on Friday 12 March"
  category: block_time_off
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "block_time_off"}]
- text: "Send meeting_reminder to everybody booked next week"
  category: send_template_message
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "send_template_message", "targets": ["+447700900119", "+447700900129", "+447700900132"], "arguments": {"template_name": "meeting_reminder"}}]
- text: "what have I promised clients that's still open?"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "List the open commitments for Charlotte"
  category: list_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "list_commitments"}]
- text: "add a commitment: I'll call Rupert back by Thursday"
  category: add_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "add_commitment"}]
- text: "Lewis has sent the payslips, mark that commitment done"
  category: close_commitment
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "close_commitment"}]
- text: "Chase every client whose promise to us is overdue"
  category: nudge_commitments
  difficulty: medium
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900105", "+447700900110", "+447700900112"]}]
- text: "give Tomasz a nudge about the bank statements"
  category: nudge_commitments
  difficulty: easy
  scenario: one_vs_many
  steps: [{"tool": "nudge_commitments", "targets": ["+447700900110"]}]
- text: "send James the document checklist"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "set James's stage to offer"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Assign Winifred Nobodyson to Craig"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "message +4477009 that the offer is in"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "rate_update to everyone tagged equity-release"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send the christmas_hours template to all newsletter contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Move the buy-to-let clients to the Commercial team"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "assign Aisha to Bernadette"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send renewal_reminder to everyone whose fixed rate ends in the next six months"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag clients with a poor credit score as adverse"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "find first time buyers earning more than 50k"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "run a credit check on Oliver Mockridge"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Submit Chloe's application to Halifax"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "merge the two James records"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Please don't assign Priya to Compliance"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "never send rate_update to the on_hold contacts"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Tag Zara as vip and post her a bottle of champagne"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send feedback_survey to completed clients and invoice them the broker fee"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "tag them as remortgage"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "close ticket 42"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "remove the tag from Sophie"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Assign the self-employed clients to someone"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "create a new template for stamp duty changes"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "send welcome to the first time buyers except the ones who are likely to drop out"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
- text: "Send rate_update to the vip clients if the Bank of England cuts rates"
  category: decline
  difficulty: hard
  scenario: act_vs_decline
  steps: []
