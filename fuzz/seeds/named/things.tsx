<tileset><tile id="1" type="chest"><properties><property name="collides" value="true"/></properties></tile></tileset>
