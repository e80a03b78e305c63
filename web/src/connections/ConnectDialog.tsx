import { useState } from "react";
import { type Input, useAct } from "../api";
import { FormDialog, Notice, Select, TextField } from "../ui";
import { asOptions, type Connection, type Settings, type Vendor } from "./model";

type Credentials = Record<string, string>;

const labels: Credentials = {
  client_id: "Client ID",
  client_secret: "Client secret",
  company: "Company ID",
  user: "User name or service account ID",
  password: "Password",
  database: "Database instance",
  key_id: "Key ID",
  private_key: "Private key (PEM)",
};

const addressHints: Credentials = {
  p6: "Such as https://p6.example.com/p6ws",
  bcf: "The part before /foundation/versions",
};

interface FieldsProps {
  vendor: Vendor | undefined;
  method: string;
  values: Credentials;
  onChange: (values: Credentials) => void;
}

function CredentialFields({ vendor, method, values, onChange }: FieldsProps) {
  const needs = vendor?.methods.find(({ id }) => id === method)?.needs ?? [];
  return needs.map((need) => (
    <TextField
      key={need}
      label={labels[need] ?? need}
      required
      type={need === "password" || need === "client_secret" ? "password" : "text"}
      rows={need === "private_key" ? 4 : undefined}
      value={values[need] ?? ""}
      onChange={(value) => onChange({ ...values, [need]: value })}
    />
  ));
}

export function ConnectDialog({ settings, onClose }: { settings: Settings; onClose: () => void }) {
  const create = useAct("create_connection");
  const [vendor, setVendor] = useState<Vendor>();
  const [address, setAddress] = useState("");
  const [method, setMethod] = useState("");
  const [values, setValues] = useState<Credentials>({});
  function choose(id: string) {
    const chosen = settings.vendors.find((each) => each.id === id);
    setVendor(chosen);
    setAddress(chosen?.usual_address ?? "");
    setMethod(chosen?.methods[0]?.id ?? "");
    setValues({});
  }
  const id = vendor?.id as Input<"create_connection">["vendor"];
  return (
    <FormDialog
      title="Connect a system"
      submitLabel="Connect"
      act={create}
      onClose={onClose}
      onSubmit={() => create.run({ ...values, vendor: id, address, method })}
    >
      <Select
        label="System"
        required
        value={vendor?.id}
        onChange={choose}
        options={asOptions(settings.vendors)}
      />
      {vendor && (
        <>
          <TextField
            label="Address"
            type="url"
            required
            hint={addressHints[vendor.id]}
            value={address}
            onChange={setAddress}
          />
          <Select
            label="Way of signing in"
            value={method}
            onChange={setMethod}
            options={asOptions(vendor.methods)}
          />
          <CredentialFields {...{ vendor, method, values }} onChange={setValues} />
          {method === "oauth" && (
            <Notice title="Register this redirect address with the vendor">{settings.callback}</Notice>
          )}
        </>
      )}
    </FormDialog>
  );
}

interface ReplaceProps {
  connection: Connection;
  vendor: Vendor;
  onClose: () => void;
}

export function CredentialsDialog({ connection, vendor, onClose }: ReplaceProps) {
  const replace = useAct("replace_connection_secrets");
  const {
    method,
    client_id = "",
    user = "",
    key_id = "",
    database = "",
    company = "",
  } = connection.setup.settings;
  const [values, setValues] = useState<Credentials>({ client_id, user, key_id, database, company });
  return (
    <FormDialog
      title="Replace the credentials"
      submitLabel="Replace"
      act={replace}
      onClose={onClose}
      onSubmit={() => replace.run({ ...values, connection: connection.id })}
    >
      <CredentialFields {...{ vendor, method, values }} onChange={setValues} />
    </FormDialog>
  );
}
