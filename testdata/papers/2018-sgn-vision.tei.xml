<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">SGN: Spatial Glimpse Networks for Object Detection</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Hal</forename><surname>Invented</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="DE">Germany</country></address></affiliation></author>
    <author><persName><forename type="first">Ida</forename><surname>Dummy</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="DE">Germany</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of CVPR</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose the Spatial Glimpse Network (SGN), a new model for object detection.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on object detection. Earlier models such as KiteNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples.</p></div>
  <div><head n="2">Method</head><p>Our SGN model reads its input in two stages. We use QuillNet <ref type="bibr" target="#b1">[2]</ref> as the encoder. We train SGN with the GlideGrad optimizer <ref type="bibr" target="#b2">[3]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the AeroBirds dataset <ref type="bibr" target="#b3">[4]</ref>. We evaluate on the HarborCam dataset <ref type="bibr" target="#b4">[5]</ref>. For object detection we report mAP and recall. We compare SGN with KiteNet <ref type="bibr" target="#b0">[1]</ref> and FalconNet <ref type="bibr" target="#b5">[6]</ref>. SGN achieves the best mAP on AeroBirds.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied object detection, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on AeroBirds.</figDesc><table>
    <row><cell>Method</cell><cell>mAP</cell></row>
    <row><cell>KiteNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>54.7</cell></row>
    <row><cell>FalconNet <ref type="bibr" target="#b5">[6]</ref></cell><cell>58.9</cell></row>
    <row><cell>SGN</cell><cell>63.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">KiteNet: Faster Aerial Object Detection</title><author><persName><forename type="first">Cai</forename><surname>Example</surname></persName></author><author><persName><forename type="first">Dan</forename><surname>Mockup</surname></persName></author></analytic><monogr><title level="m">ECCV</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">QuillNet: Reading Fables to Answer Questions</title><author><persName><forename type="first">Nia</forename><surname>Makebelieve</surname></persName></author><author><persName><forename type="first">Oli</forename><surname>Figment</surname></persName></author></analytic><monogr><title level="m">ACL</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b2"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b3"><analytic><title level="a">HawkNet: Spotting Small Objects from the Air</title><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author><author><persName><forename type="first">Ben</forename><surname>Fictive</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2015"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b4"><analytic><title level="a">HarborCam: A Dataset of Boats Seen from Cranes</title><author><persName><forename type="first">Eve</forename><surname>Notreal</surname></persName></author><author><persName><forename type="first">Fay</forename><surname>Standin</surname></persName></author></analytic><monogr><title level="m">CVPR</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b5"><analytic><title level="a">FalconNet: Gated Context for Aerial Object Detection</title><author><persName><forename type="first">Gil</forename><surname>Pretend</surname></persName></author><author><persName><forename type="first">Ada</forename><surname>Sample</surname></persName></author></analytic><monogr><title level="m">ICCV</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
