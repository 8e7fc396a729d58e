# How a name that no rule knows gives a gate away. A name is split into words at `_`, `-` and capitals, and each
# entry below is a pattern for one word.
plugin: Any plugin that hides content

gates:
  # A block or an enclosing shortcode with one of these words hides what it holds.
  locks: >-
    restrict* protected private gate gated locker locked password* passworded pay2view wppay erphpdown ppv
    sociallocker emaillocker contentlocker signinlocker payperview
    *可见* *可見* *隐藏* *隱藏* *付费* *付費* *会员* *會員* *限定*
  # So does one with these ...
  hiding: "*hide hide* hidden protect* secret secrets lock unlock* access paid"
  # ... unless it only folds it away, or hides it on small screens or from machines.
  toggles: show toggle spoiler accordion collapse expand more mobile phone tablet small print email mail rss feed form
  # One of these hides what it encloses or, alone, all that follows it.
  paywalls: paywall* regwall memberwall
  # So does a gate that encloses nothing, if its name ends in `only` or in one of these: `members-divider`.
  breaks: gate divider separator break cut cutoff below
  # If it ends in one of these, it may only draw something. What follows it is published, and reported.
  markers: content restrict restricted protected private gate gated lock locked below rest more
  # A gate's shortcode that ends in one of the first hides all up to its twin, which ends in one of the second.
  starts: start begin
  ends: end stop

  # A name for these people is a gate ...
  audiences: >-
    vip vips svip members membership memberships premium subscriber subscribers patron patrons
    supporters insider insiders logged loggedin signedin authenticated reply pay payshow purchased enrolled
  # ... and so is one for these, if it is the whole name or has a qualifier: `member_only`, but not `team_member`.
  roles: >-
    member user users role roles admin admins administrator administrators editor editors staff customer customers
    student students employee employees login auth registered capability subscription supporter donors backers
    buyers bought paying socios miembros suscriptores mitglieder abonnenten membres abonnes leden membri abbonati
    membros assinantes
  qualifiers: >-
    only content if is for to has can show shown display view visible when area zone section block container wrapper
    exclusive required require requires needs level role roles in
    solo nur reserve reserved alleen somente apenas
  # What is for these is public, and what is not for them is a gate. A negation turns the people after it round.
  visitors: out loggedout logout guest guests visitor visitors anonymous nonmember nonmembers public
  negations: not non no
  # With one of these, members are people whom a page presents.
  groups: team board our band cast family faculty crew committee meet
  # With one of these, a name may only be about a thing, such as a list of members. It is published, and reported.
  things: >-
    form button btn link list grid carousel slider table pricing price card profile directory count counter tabs
    heading map ingredient ingredients icon image img label title text color colour style addon addons menu badge avatar
    arrow arrows dots animation popup tooltip search token key overflow
  # A name with one of these may hide what it encloses, for a time or from some. That too is published, and reported.
  doubts: >-
    conditional conditionally drip dripped embargo embargoed expire expires expiring scheduled timed exclusive internal
    confidential
  # So may one that shows something from or up to a time, which its name or an attribute's gives by one of these.
  times: from until after before between start end
  # An attribute with one of these words is reported as a possible condition ...
  conditions: >-
    condition conditions conditional conditionally visibility restrict* capabilit* membership* roles logged loggedin
    paywall* audience access permission* viewable
  # ... unless all that it holds is one of these.
  open: >-
    false 0 no off none null all any everyone everybody anyone public default always visible show inherit auto open
    unrestricted disabled and or initial
  # An attribute that ends in one of these is reported too, as `acmePlans` is ...
  ranks: level levels plan plans tier tiers
  # ... unless its name, or that of its block, says that it measures or sells something ...
  scales: >-
    h head* tag toc contents outline depth nesting nested indent* top sub tree zoom volume blur opacity elevation shadow
    skill skills progress* rating difficulty experience education course lesson recipe spice heat water noise log
    floor meal payment* donat* checkout buy subscribe signup
    study business selected active current featured highlighted popular default
  # ... or its value does.
  grades: >-
    h1 h2 h3 h4 h5 h6 p div span info note notice tip warning error danger success primary secondary
    low medium high easy hard beginner intermediate advanced expert
  # A switch such as `acmeHidden` is reported, unless it hides only one of these, or a thing from the list above.
  parts: >-
    accordion tab item items panel field header footer sidebar nav navigation pagination meta date time year category
    categories cat tags comments rating ratings stars share social border divider separator shape line bar number
    numbers overlay controls control close scroll scrollbar auto aria empty initially start default sticky
    sm md lg xs xl
  # No report quotes an attribute that ends in one of these ...
  notes: note notes comment comments memo memos remark remarks todo
  # ... and with one of these before it, as in `editorNotes`, it is not published either.
  staff: admin admins editor editors editorial internal private staff dev developer reviewer
  example:
    - stored: "Open.\n\n[vip_only]The door code.[/vip_only]"
      markdown: Open.
      warns: [members-only]
    - stored: '<!-- wp:acme/members-area --><p>The door code.</p><!-- /wp:acme/members-area --><p>Open.</p>'
      markdown: Open.
      warns: [members-only]
    - stored: '<p>Open.</p><!-- wp:acme/paywall /--><p>The door code.</p>'
      markdown: Open.
      warns: [members-only]
    - stored: '<!-- wp:acme/team-member --><p>Sam runs the yard.</p><!-- /wp:acme/team-member -->'
      markdown: Sam runs the yard.
    - stored: '<!-- wp:paragraph {"acmeShowTo":"logged_in"} --><p>The rota.</p><!-- /wp:paragraph -->'
      markdown: The rota.
      warns: [possibly-restricted]

hidden:
  - shortcodes: [mobile_only, mobile-only, mobileonly, only_mobile, phone_only, tablet_only, hide_on_desktop]
    example:
      stored: "Ring us.[mobile_only]Tap to ring.[/mobile_only]"
      markdown: Ring us.
      warns: [hidden-from-visitors]
  - blocks: "*"
    if: {"attr.className|split: ": [hide-on-desktop, hide-desktop, hidden-desktop, desktop-hidden, mobile-only, only-mobile]}
    example:
      stored: '<!-- wp:paragraph {"className":"big mobile-only"} --><p>Tap to ring.</p><!-- /wp:paragraph --><p>Ring us.</p>'
      markdown: Ring us.
      warns: [hidden-from-visitors]
